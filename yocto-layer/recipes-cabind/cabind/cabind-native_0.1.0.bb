SUMMARY = "cabind's command line on the build host"
DESCRIPTION = "cabind without its addons, which is enough to prepare models and to sign rules."

require cabind.inc

inherit_defer native
