find_package(LibArchive REQUIRED)
agon_module(intake host_base host_model LibArchive::LibArchive)
