# Written by `npm run yocto derive`. Do not edit.
SUMMARY = "The model smollm2-135m, prepared for cabind"
DESCRIPTION = "The weights of HuggingFaceTB/SmolLM2-135M-Instruct, in the form that cabind loads."
HOMEPAGE = "https://huggingface.co/HuggingFaceTB/SmolLM2-135M-Instruct"
SECTION = "multimedia"
LICENSE = "Apache-2.0"
# nooelint: oelint.var.licenseremotefile
LIC_FILES_CHKSUM = "file://${COMMON_LICENSE_DIR}/Apache-2.0;md5=89aea4e17d99a7cacdbeed46a0096b10"

CABIND_MODEL_HUB ?= "https://huggingface.co"
SRC_URI = "\
    ${CABIND_MODEL_HUB}/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac/config.json;downloadfilename=cabind-models/smollm2-135m-${PV}/config.json;subdir=${BP};sha256sum=8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a \
    ${CABIND_MODEL_HUB}/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac/tokenizer_config.json;downloadfilename=cabind-models/smollm2-135m-${PV}/tokenizer_config.json;subdir=${BP};sha256sum=4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df \
    ${CABIND_MODEL_HUB}/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac/tokenizer.json;downloadfilename=cabind-models/smollm2-135m-${PV}/tokenizer.json;subdir=${BP};sha256sum=9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c \
    ${CABIND_MODEL_HUB}/HuggingFaceTB/SmolLM2-135M-Instruct/resolve/12fd25f77366fa6b3b4b768ec3050bf629380bac/model.safetensors;downloadfilename=cabind-models/smollm2-135m-${PV}/model.safetensors;subdir=${BP};sha256sum=5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c \
"

inherit cabind_model
