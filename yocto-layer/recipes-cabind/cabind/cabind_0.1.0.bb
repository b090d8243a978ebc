SUMMARY = "Offline in-car voice assistant"
DESCRIPTION = "A daemon that hears Mandarin and English, and moves windows, climate, seats and lights over CAN through a safety sandbox."

require cabind.inc

# nooelint: oelint.vars.dependsordered
DEPENDS += "nodejs portaudio-v19"

SRC_URI += "\
    file://naudiodon.gyp;subdir=${BP} \
    file://run-ptest;subdir=${BP} \
"

inherit features_check ptest systemd useradd

REQUIRED_DISTRO_FEATURES = "systemd"
# The prebuilt llama.cpp and ONNX Runtime are for arm64 with glibc.
COMPATIBLE_HOST = "aarch64-.*-linux$"

# The public key that config/policy/locked.yaml.sig was made for. Without one the daemon answers, but moves nothing.
CABIND_TRUSTED_KEY ?= ""
# The recipe that provides the vendor's libonnxruntime.so.
CABIND_ONNXRUNTIME ?= "onnxruntime"

PACKAGECONFIG ??= ""
PACKAGECONFIG[vendor-onnxruntime] = ",,${CABIND_ONNXRUNTIME}"

require cabind-onnxruntime.inc

CABIND_LLAMA = "node_modules/@node-llama-cpp/linux-arm64/bins/linux-arm64"
CABIND_BINARIES = "\
    build/Release/cabind.node \
    node_modules/better-sqlite3/build/Release/better_sqlite3.node \
    node_modules/naudiodon/build/Release/naudiodon.node \
    node_modules/socketcan/build/Release/can.node \
    node_modules/socketcan/build/Release/can_signals.node \
    node_modules/onnxruntime-node/bin/napi-v*/linux/arm64/* \
    ${CABIND_LLAMA}/*.node \
    ${CABIND_LLAMA}/*.so \
"

# Not a patch, since naudiodon's files end their lines with CRLF.
do_configure:append() {
    # Its own build links the PortAudio that it ships, which is not for arm64.
    rm -rf node_modules/naudiodon/portaudio
    install -m 0644 naudiodon.gyp node_modules/naudiodon/binding.gyp
    # That handler needs an addon of its own, and writes crash.log to the read-only root.
    sed -i '/SegfaultHandler/d' node_modules/naudiodon/index.js
    # cabind has no virtual tables.
    sed -i -E '/SQLITE_ENABLE_(DBSTAT|FTS|GEOPOLY|RTREE)/d' node_modules/better-sqlite3/deps/defines.gypi
}

do_compile:append() {
    for addon in . node_modules/better-sqlite3 node_modules/naudiodon node_modules/socketcan; do
        node node_modules/node-gyp/bin/node-gyp.js rebuild --directory=$addon --release --arch=arm64 \
            --nodedir=${STAGING_EXECPREFIXDIR} --jobs=${@oe.utils.parallel_make(d) or 1}
    done
}

do_install[file-checksums] += "${@'${CABIND_TRUSTED_KEY}:True' if d.getVar('CABIND_TRUSTED_KEY') else ''}"
do_install:append() {
    for file in ${CABIND_BINARIES}; do
        install -D -m 0755 $file ${D}${CABIND_HOME}/$file
    done
    install -m 0644 ${CABIND_LLAMA}/*.json ${D}${CABIND_HOME}/${CABIND_LLAMA}

    install -d ${D}${datadir}/cabind
    ${CABIND_TOOLS} sbom ${D}${CABIND_HOME} >${D}${datadir}/cabind/sbom.cdx.json

    install -D -m 0644 -t ${D}${systemd_system_unitdir} systemd/cabind.service
    # A fixed user, so that the state folder can be a partition and a head unit can join the group.
    install -D -m 0644 -t ${D}${systemd_system_unitdir}/cabind.service.d systemd/shared-socket.conf
    # systemd gives it to the user at each start.
    install -d -m 0700 ${D}${localstatedir}/lib/cabind

    if [ -n "${CABIND_TRUSTED_KEY}" ]; then
        node bin/cabind.js --state-dir ${WORKDIR}/no-state policy verify --trusted-key "${CABIND_TRUSTED_KEY}" ||
            bbfatal "The locked rules are not signed for CABIND_TRUSTED_KEY. Run cabind policy sign in ${CABIND_SOURCE}."
        install -D -m 0644 "${CABIND_TRUSTED_KEY}" ${D}${sysconfdir}/cabind/trusted.pub
    else
        bbwarn "CABIND_TRUSTED_KEY is not set, so the daemon will move nothing."
    fi
}

do_install_ptest() {
    install -m 0755 ${S}/run-ptest ${D}${PTEST_PATH}
}

# Nothing builds against it.
SYSROOT_DIRS = ""

SYSTEMD_SERVICE:${PN} = "cabind.service"
USERADD_PACKAGES = "${PN}"
USERADD_PARAM:${PN} = "--system --user-group --no-create-home --home-dir ${localstatedir}/lib/cabind --shell ${base_sbindir}/nologin cabind"

# The recordings and tasks of `cabind demo` and `cabind bench`.
PACKAGES =+ "${PN}-bench"
FILES:${PN} += "${systemd_system_unitdir}"
FILES:${PN}-bench += "${CABIND_HOME}/bench"

RDEPENDS:${PN} += "nodejs"
RDEPENDS:${PN}-bench += "${PN}"
RDEPENDS:${PN}-ptest += "${CABIND_MODEL_PACKAGES} ${PN}-bench"
RRECOMMENDS:${PN} += "alsa-conf ${CABIND_MODEL_PACKAGES}"

# These lie beside the addons that load them, and must not stand in for another recipe's.
PRIVATE_LIBS = "*.node libggml* libllama* ${CABIND_PRIVATE_ONNXRUNTIME}"
CABIND_PRIVATE_ONNXRUNTIME = "${@bb.utils.contains('PACKAGECONFIG', 'vendor-onnxruntime', '', 'libonnxruntime.so*', d)}"
# Microsoft strips its ONNX Runtime.
# nooelint: oelint.vars.insaneskip
INSANE_SKIP:${PN} += "already-stripped"
