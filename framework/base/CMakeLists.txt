find_package(OpenSSL REQUIRED COMPONENTS Crypto)
agon_module(base Threads::Threads OpenSSL::Crypto spdlog::spdlog ${CMAKE_DL_LIBS})
set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        AGON_VERSION="${PROJECT_VERSION}")
