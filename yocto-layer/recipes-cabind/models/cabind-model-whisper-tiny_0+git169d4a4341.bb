# Written by `npm run yocto derive`. Do not edit.
SUMMARY = "The model whisper-tiny, prepared for cabind"
DESCRIPTION = "The weights of openai/whisper-tiny, in the form that cabind loads."
HOMEPAGE = "https://huggingface.co/openai/whisper-tiny"
SECTION = "multimedia"
LICENSE = "Apache-2.0"
# nooelint: oelint.var.licenseremotefile
LIC_FILES_CHKSUM = "file://${COMMON_LICENSE_DIR}/Apache-2.0;md5=89aea4e17d99a7cacdbeed46a0096b10"

CABIND_MODEL_HUB ?= "https://huggingface.co"
SRC_URI = "\
    ${CABIND_MODEL_HUB}/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/tokenizer.json;downloadfilename=cabind-models/whisper-tiny-${PV}/tokenizer.json;subdir=${BP};sha256sum=27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566 \
    ${CABIND_MODEL_HUB}/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/model.safetensors;downloadfilename=cabind-models/whisper-tiny-${PV}/model.safetensors;subdir=${BP};sha256sum=7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395 \
"

inherit cabind_model
