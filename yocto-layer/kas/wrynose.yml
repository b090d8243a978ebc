header:
  version: 14
  includes:
    - yocto-layer/kas/cabind.yml

repos:
  bitbake:
    branch: "2.18"
    commit: fae9db3168dbff1b8c76fe9c6726a9687ff97514
  openembedded-core:
    branch: "wrynose"
    commit: ef022bf82d79015802309d14c28b13373ebe53f5
  meta-openembedded:
    branch: "wrynose"
    commit: 6bf0d8ad57b33950bab4c7f6c037e1ccb6f6e2eb
