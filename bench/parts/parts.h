// The parts of the comparison, which compare.cc runs by name.

#pragma once

#include <functional>
#include <string>
#include <vector>

namespace vierer::bench {

struct Part {
  std::string name;
  std::function<void()> run;
  bool by_default = true;
};

std::vector<Part> GipfParts();
// `peers` are the paths of other Connect Four solvers. `sets` is a folder of
// positions for one board, which is named for its size.
std::vector<Part> NgParts(const std::vector<std::string>& peers,
                          const std::string& sets);
// `other` is the path of another build of Vierer.
std::vector<Part> BesideParts(const std::string& other);
// Each match has `games` games. `peers` are the commands of GIPF engines.
std::vector<Part> StrengthParts(int games,
                                const std::vector<std::string>& peers,
                                const std::string& other);
// The levels and UCI_Elo, likewise.
std::vector<Part> LevelParts(int games);

void MeasureStop();
void ScoreAllColumns();
void CheckPerfectPlay(int games);
void CalibrateChances(int games);
void MineProblems();
void SolveBatches();

}  // namespace vierer::bench
