SUMMARY = "Stands for Debian's pseudo, since bitbake cannot assume what a setscene task depends on"
LICENSE = "CLOSED"
PROVIDES = "virtual/fakeroot-native"

inherit native
