find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(AGON_UTF8PROC utf8proc REQUIRED)
agon_module(base Threads::Threads OpenSSL::Crypto ICU::uc ICU::i18n ${AGON_UTF8PROC} ${CMAKE_DL_LIBS})
set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        AGON_VERSION="${PROJECT_VERSION}")
