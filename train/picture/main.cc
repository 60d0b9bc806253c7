// Writes the samples that train/fit_reader.py asks for:
//   vierer_reader_samples FOLDER SEED SCENES

#include <exception>
#include <filesystem>
#include <iostream>
#include <stdexcept>
#include <string>

#include "absl/status/status.h"
#include "base/files.h"
#include "train/picture/samples.h"

int main(int argc, char** argv) try {
  if (argc != 4) throw std::invalid_argument("run ./dev train-reader");
  const std::filesystem::path folder = argv[1];
  for (const auto& [model, bytes] :
       vierer::train::ReaderSamples(std::stoi(argv[3]), std::stoull(argv[2]))) {
    const absl::Status saved =
        vierer::base::SaveAtomically(folder / model, bytes);
    if (!saved.ok()) throw std::runtime_error(std::string(saved.message()));
  }
} catch (const std::exception& failure) {
  std::cerr << "dev: " << failure.what() << '\n';
  return 1;
}
