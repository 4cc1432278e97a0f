find_package(LibArchive REQUIRED)
find_library(AGON_UTF8PROC utf8proc REQUIRED)
agon_module(intake host_base LibArchive::LibArchive ${AGON_UTF8PROC})
