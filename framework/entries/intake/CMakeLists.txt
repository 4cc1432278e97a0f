find_package(LibArchive REQUIRED)
agon_module(intake host_config host_model LibArchive::LibArchive)
