SECTION = "multimedia"
LICENSE = "${CABIND_LICENSE}"
# Each npm package's licence text is pinned by its tarball's checksum.
LIC_FILES_CHKSUM = "file://LICENSE;md5=3b83ef96387f14655fc854ddc3c6bd57"

DEPENDS += "nodejs-native"

CABIND_NPM_REGISTRY ?= "https://registry.npmjs.org"

require cabind-npm.inc

# The layer builds the checkout that it lies in.
CABIND_SOURCE := "${@os.path.realpath('${THISDIR}/../../..')}"
CABIND_SOURCE[vardepvalue] = ""
# nooelint: oelint.vars.fileextrapaths,oelint.vars.outofcontext
FILESEXTRAPATHS:prepend := "${CABIND_SOURCE}:"
# Everything is unpacked below ${BP}, which is where each release looks for S.
SRC_URI += "\
    file://LICENSE;subdir=${BP} \
    file://NOTICE;subdir=${BP} \
    file://bench;subdir=${BP} \
    file://bin;subdir=${BP} \
    file://binding.gyp;subdir=${BP} \
    file://config;subdir=${BP} \
    file://daemon;subdir=${BP} \
    file://docs;subdir=${BP} \
    file://drivers;subdir=${BP} \
    file://models;subdir=${BP} \
    file://package-lock.json;subdir=${BP} \
    file://package.json;subdir=${BP} \
    file://systemd;subdir=${BP} \
    file://tsconfig.client.json;subdir=${BP} \
    file://tsconfig.json;subdir=${BP} \
    file://yocto-layer/tools;subdir=${BP} \
    file://cabind.sh;subdir=${BP} \
"

CABIND_HOME = "${libdir}/cabind"
CABIND_TOOLS = "node --experimental-import-meta-resolve ${S}/tools/yocto-layer/tools/main.js"

export npm_config_cache = "${WORKDIR}/npm-cache"
export npm_config_offline = "true"
export npm_config_update_notifier = "false"

do_configure() {
    install -d node_modules/.bin
    ln -sf ../typescript/bin/tsc node_modules/.bin/tsc
    # Or `npm pack` would build a second time.
    npm pkg delete scripts.prepare
}

do_compile[cleandirs] = "${S}/dist ${S}/packed ${S}/tools"
do_compile() {
    npm run build
    node_modules/.bin/tsc --project yocto-layer/tools --noCheck --outDir tools
    npm pack --silent --pack-destination packed
}

do_install() {
    install -d ${D}${CABIND_HOME}
    tar -xf packed/cabind-${PV}.tgz -C ${D}${CABIND_HOME} --strip-components=1 --no-same-owner \
        --exclude='*.js.map' --exclude='*.d.ts' --exclude=package/binding.gyp --exclude=package/docs --exclude=package/drivers/linux/native.c --exclude=package/systemd
    ${CABIND_TOOLS} copy-reached ${D}${CABIND_HOME}

    install -D -m 0755 cabind.sh ${D}${bindir}/cabind
    sed -i 's|@LIB@|${@os.path.basename(d.getVar("libdir"))}|' ${D}${bindir}/cabind
}
