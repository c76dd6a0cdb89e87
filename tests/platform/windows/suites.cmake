# The suites take the program's manifest, for its UTF-8 and its long paths.
foreach(suite reference runtime unit)
  target_sources(mote_${suite}_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/platform/windows/program.rc")
endforeach()

# In a cross build, CMAKE_CROSSCOMPILING_EMULATOR is Wine.
set(under UNDER ${CMAKE_CROSSCOMPILING_EMULATOR})
mote_run(reference reference ${under} WITH GALLIVM_PERF=nopt GTEST_FILTER=-Effects/BothApis.*:*/frozen_*)
mote_run(reference_frozen reference ${under} WITH GALLIVM_PERF=nopt GTEST_FILTER=*Recorded*/frozen_*)
mote_run(runtime runtime ${under} WITH GALLIVM_PERF=nopt)
mote_run(unit unit ${under})

add_executable(mote_mock_ffmpeg platform/windows/programs/ffmpeg.cpp "${PROJECT_SOURCE_DIR}/src/platform/windows/program.rc")
