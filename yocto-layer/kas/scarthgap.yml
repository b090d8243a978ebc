header:
  version: 14
  includes:
    - yocto-layer/kas/cabind.yml

repos:
  bitbake:
    branch: "2.8"
    commit: 0880963fea4d91a034e4a6e007d23f98658ab986
  openembedded-core:
    branch: "scarthgap"
    commit: 543550522f831479f07d332a40ba343c53ae1065
  meta-openembedded:
    branch: "scarthgap"
    commit: bec755063a8b5da65df626f5749496aadaa4f4bb
