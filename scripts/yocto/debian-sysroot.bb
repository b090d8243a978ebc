SUMMARY = "The headers and libraries that nodejs, portaudio-v19 and a vendor's onnxruntime would stage"
LICENSE = "CLOSED"

inherit nopackages

INHIBIT_SYSROOT_STRIP = "1"

do_install() {
    install -d ${D}${includedir} ${D}${libdir}
    cp -r ${TARGET_NODE}/include/node ${DEBIAN_ROOT}/usr/include/portaudio.h ${D}${includedir}
    cp -L ${DEBIAN_ROOT}/usr/lib/aarch64-linux-gnu/libportaudio.so ${D}${libdir}
    if [ -d ${DEBIAN_ROOT}/usr/include/onnxruntime ]; then
        cp -L ${DEBIAN_ROOT}/usr/lib/aarch64-linux-gnu/libonnxruntime.so ${D}${libdir}
    fi
}
