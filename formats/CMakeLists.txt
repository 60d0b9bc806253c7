file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
if(EMSCRIPTEN)
  # The browser decodes there, and the networks are loaded when they are first needed.
  list(FILTER sources EXCLUDE REGEX "/picture/decode\\.cc$")
endif()
add_library(vierer_formats STATIC ${sources})
add_library(vierer::formats ALIAS vierer_formats)
target_link_libraries(vierer_formats
  PUBLIC vierer::engine absl::function_ref PRIVATE PkgConfig::libmagic)
if(NOT EMSCRIPTEN)
  target_link_libraries(vierer_formats PRIVATE absl::cleanup GIF::GIF PkgConfig::codecs)
  vierer_embed(vierer_formats EmbeddedReaderNetworks assets/reader.nnue)
endif()
vierer_compile_together(vierer_formats)
# So that a diagram is drawn the same on every processor.
target_compile_options(vierer_formats PRIVATE -ffp-contract=off)

# The loops over pixels, which are slow unless they are optimised in full.
set_source_files_properties(picture/image.cc picture/networks.cc picture/convolve.cc PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)
# Under a sanitizer this would be most of the tests' time. No picture decides an address in it.
set_property(SOURCE picture/convolve.cc APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all -ffp-contract=fast)
vierer_copy(pictures vierer_formats picture/convolve.cc)
vierer_link_copies(pictures vierer_formats picture/conv_net.cc)
