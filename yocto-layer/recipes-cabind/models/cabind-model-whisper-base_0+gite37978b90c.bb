# Written by `npm run yocto derive`. Do not edit.
SUMMARY = "The model whisper-base, prepared for cabind"
DESCRIPTION = "The weights of openai/whisper-base, in the form that cabind loads."
HOMEPAGE = "https://huggingface.co/openai/whisper-base"
SECTION = "multimedia"
LICENSE = "Apache-2.0"
# nooelint: oelint.var.licenseremotefile
LIC_FILES_CHKSUM = "file://${COMMON_LICENSE_DIR}/Apache-2.0;md5=89aea4e17d99a7cacdbeed46a0096b10"

CABIND_MODEL_HUB ?= "https://huggingface.co"
SRC_URI = "\
    ${CABIND_MODEL_HUB}/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/tokenizer.json;downloadfilename=cabind-models/whisper-base-${PV}/tokenizer.json;subdir=${BP};sha256sum=27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566 \
    ${CABIND_MODEL_HUB}/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/model.safetensors;downloadfilename=cabind-models/whisper-base-${PV}/model.safetensors;subdir=${BP};sha256sum=07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b \
"

inherit cabind_model
