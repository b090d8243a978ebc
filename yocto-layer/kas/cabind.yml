# What both releases share. Build scarthgap.yml or wrynose.yml.
header:
  version: 14

distro: cabind-car
machine: qemuarm64
target: cabind-image

repos:
  cabind:
    layers:
      yocto-layer:
  bitbake:
    url: https://git.openembedded.org/bitbake
    layers:
      .: disabled
  openembedded-core:
    url: https://git.openembedded.org/openembedded-core
    layers:
      meta:
  meta-openembedded:
    url: https://git.openembedded.org/meta-openembedded
    layers:
      meta-oe:
