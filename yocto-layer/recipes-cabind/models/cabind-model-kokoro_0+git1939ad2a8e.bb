# Written by `npm run yocto derive`. Do not edit.
SUMMARY = "The model kokoro, prepared for cabind"
DESCRIPTION = "The weights of onnx-community/Kokoro-82M-v1.0-ONNX, in the form that cabind loads."
HOMEPAGE = "https://huggingface.co/onnx-community/Kokoro-82M-v1.0-ONNX"
SECTION = "multimedia"
LICENSE = "Apache-2.0"
# nooelint: oelint.var.licenseremotefile
LIC_FILES_CHKSUM = "file://${COMMON_LICENSE_DIR}/Apache-2.0;md5=89aea4e17d99a7cacdbeed46a0096b10"

CABIND_MODEL_HUB ?= "https://huggingface.co"
SRC_URI = "\
    ${CABIND_MODEL_HUB}/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231/onnx/model.onnx;downloadfilename=cabind-models/kokoro-${PV}/model.onnx;subdir=${BP};sha256sum=8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb \
"

inherit cabind_model
