cmake_minimum_required(VERSION 3.22)
project(my_project LANGUAGES CXX)

find_package(agon REQUIRED HINTS "@AGON_PREFIX@")
agon_add_plugin(my_project my_project.cpp)

enable_testing()
add_test(NAME check COMMAND agon::agon check $<TARGET_FILE:my_project>)
add_test(NAME scenario COMMAND agon::agon run ${PROJECT_SOURCE_DIR}/scenario.yaml --quiet)
