find_path(AGON_QRCODEGEN_HEADERS qrcodegen.h PATH_SUFFIXES qrcodegen REQUIRED)
find_library(AGON_QRCODEGEN NAMES qrcodegen REQUIRED)
agon_module(classroom host_tables PRIVATE agon::expression ${AGON_QRCODEGEN})
target_include_directories(host_classroom SYSTEM PRIVATE ${AGON_QRCODEGEN_HEADERS})
