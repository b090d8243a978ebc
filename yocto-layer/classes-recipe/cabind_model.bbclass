# A model of models/manifest.yaml, prepared by cabind's own code from the downloads in SRC_URI.

CABIND_MODEL = "${@d.getVar('BPN').removeprefix('cabind-model-')}"

DEPENDS += "cabind-native"

inherit allarch

do_configure[noexec] = "1"

B = "${WORKDIR}/build"
do_compile[cleandirs] = "${B}"
do_compile() {
    cp -rL ${S} ${B}/${CABIND_MODEL}
    # With every download in place it needs no network. It checks what it prepares against the manifest.
    CABIND_MODELS=${B} cabind models fetch ${CABIND_MODEL}
}

do_install() {
    install -D -m 0644 -t ${D}${datadir}/cabind/models/${CABIND_MODEL} ${B}/${CABIND_MODEL}/*
}

# Nothing builds against it.
SYSROOT_DIRS = ""

FILES:${PN} += "${datadir}/cabind/models"
