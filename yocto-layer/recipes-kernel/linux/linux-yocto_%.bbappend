require ${@bb.utils.contains('DISTRO_FEATURES', 'cabind', 'cabind-can.inc', '', d)}
