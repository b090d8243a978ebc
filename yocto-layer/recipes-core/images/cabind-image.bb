SUMMARY = "cabind on a read-only root"
DESCRIPTION = "The daemon, its models and can0, with its state on a partition of its own."
SECTION = "images"
LICENSE = "Apache-2.0"

inherit core-image

IMAGE_FEATURES += "read-only-rootfs"
IMAGE_INSTALL = "packagegroup-core-boot cabind cabind-can e2fsprogs-e2fsck ${CORE_IMAGE_EXTRA_INSTALL}"
IMAGE_INSTALL:append:qemuall = " cabind-can-virtual"
IMAGE_LINGUAS = ""

# do_rootfs fails if a package has one of these.
INCOMPATIBLE_LICENSE = "AGPL-3.0* GPL-3.0* LGPL-3.0*"
# systemd's console set-up would bring it, and it is GPLv3.
BAD_RECOMMENDATIONS += "kbd-keymaps-pine"
# Some npm tarballs have no text of their licence.
COPY_LIC_MANIFEST = "1"
COPY_LIC_DIRS = "1"

IMAGE_FSTYPES = "wic.zst wic.bmap"
# A BSP's own layout wins. It needs the state partition of this one.
WKS_FILE ?= "cabind-image.wks"

IMAGE_FSTYPES:append:qemuall = " wic"
QB_DEFAULT_FSTYPE = "wic"
QB_FSINFO = "wic:no-kernel-in-fs"
QB_KERNEL_ROOT = "/dev/vda1"
QB_MEM = "-m 3072"
