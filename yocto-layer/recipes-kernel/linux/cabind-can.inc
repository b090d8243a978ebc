# For the bbappend of any kernel that takes fragments: require recipes-kernel/linux/cabind-can.inc
# nooelint: oelint.vars.noncoreoverride
FILESEXTRAPATHS:prepend := "${THISDIR}/files:"

# nooelint: oelint.vars.noncoreoverride
SRC_URI += "file://cabind-can.cfg"
