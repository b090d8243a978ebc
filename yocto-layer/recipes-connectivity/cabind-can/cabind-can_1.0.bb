SUMMARY = "Brings up can0 for cabind"
DESCRIPTION = "systemd-networkd's settings for can0, and for a virtual can0 on a machine that has no controller."
SECTION = "net"
LICENSE = "Apache-2.0"
# nooelint: oelint.var.licenseremotefile
LIC_FILES_CHKSUM = "file://${COMMON_LICENSE_DIR}/Apache-2.0;md5=89aea4e17d99a7cacdbeed46a0096b10"

SRC_URI = "\
    file://70-can0.network;subdir=${BP} \
    file://60-vcan.netdev;subdir=${BP} \
    file://60-vcan.network;subdir=${BP} \
"

inherit allarch features_check

REQUIRED_DISTRO_FEATURES = "systemd"

CABIND_CAN_BITRATE ?= "500000"
# Set it for CAN FD.
CABIND_CAN_DATA_BITRATE ?= ""

do_install() {
    install -D -m 0644 -t ${D}${systemd_unitdir}/network 70-can0.network 60-vcan.netdev 60-vcan.network
    echo "BitRate=${CABIND_CAN_BITRATE}" >>${D}${systemd_unitdir}/network/70-can0.network
    if [ -n "${CABIND_CAN_DATA_BITRATE}" ]; then
        printf 'FDMode=yes\nDataBitRate=%s\n' "${CABIND_CAN_DATA_BITRATE}" >>${D}${systemd_unitdir}/network/70-can0.network
    fi
}

PACKAGES =+ "${PN}-virtual"
FILES:${PN} += "${systemd_unitdir}/network"
FILES:${PN}-virtual += "${systemd_unitdir}/network/60-vcan.*"
RDEPENDS:${PN} += "${CABIND_NETWORKD}"
RDEPENDS:${PN}-virtual += "${CABIND_NETWORKD}"
CABIND_NETWORKD = "${@'systemd' if 'scarthgap' in d.getVar('LAYERSERIES_CORENAMES') else 'systemd-networkd'}"
