// Solving, analysing and labelling. The Python side has checked the ranges.

#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>

#include "analysis/labels.h"
#include "analysis/report.h"
#include "base/resources.h"
#include "base/words.h"
#include "protocol/json.h"
#include "python/bindings.h"
#include "python/errors.h"
#include "python/waiting.h"

namespace vierer::python {
namespace {

using api::Clock;

struct Resources {
  int Threads() const {
    return threads ? *threads : std::min(base::UsableCores(), api::kMaxThreads);
  }
  // For each of so many searches at once.
  size_t Megabytes(int searches = 1) const {
    constexpr size_t kUsual = 256;
    return hash ? *hash
                : std::clamp<size_t>(base::MaxTableMegabytes() / searches, 1,
                                     kUsual);
  }
  std::optional<Clock::duration> Time() const {
    if (!seconds) return std::nullopt;
    return std::chrono::duration_cast<Clock::duration>(
        std::chrono::duration<double>(*seconds));
  }
  api::Searcher NewSearcher() const {
    return Checked(api::Searcher::Create(Megabytes()));
  }
  api::Limits LimitsFor(const std::stop_token& stop,
                        std::optional<Clock::duration> default_time) const {
    api::Limits limits = {.threads = Threads(), .stop = stop};
    if (const auto time = Time() ? Time() : default_time)
      limits.deadline = Clock::now() + *time;
    return limits;
  }

  std::optional<double> seconds;
  std::optional<int> threads;
  std::optional<size_t> hash;
};

// Both search a copy, since another thread may play on meanwhile.

std::string Solve(const api::Game& original, analysis::Query query,
                  const std::vector<std::string>& checks,
                  const Resources& resources) {
  const std::unique_ptr<api::Game> game = original.Clone();
  const api::State& state = game->state();
  query.goal = game->record().goal;
  query.time_for_checks = resources.Time().value_or(analysis::kTimeWithoutGoal);
  for (const std::string& move : checks) {
    const absl::StatusOr<api::Turn> turn = state.ParseTurn(move);
    Check(base::At("check " + base::Quote(move), turn.status()));
    query.checks.push_back(turn->move);
  }
  Check(analysis::CheckQuery(state, query));
  std::optional<Clock::duration> default_time;
  if (query.IsEndless(state)) default_time = analysis::kTimeWithoutGoal;
  std::string json;
  AwaitSearch([&](const std::stop_token& stop) {
    api::Searcher searcher = resources.NewSearcher();
    const analysis::Report report = analysis::Answer(
        state, query, resources.LimitsFor(stop, default_time), searcher);
    json = protocol::Dump(protocol::ReportJson(*game, report));
  });
  return json;
}

std::string Analyse(const api::Game& game, const api::Request& request,
                    const std::string& eval_file, const Resources& resources) {
  const std::unique_ptr<api::State> state = game.state().Clone();
  const api::Evaluation evaluation = Checked(api::Evaluation::Open(eval_file));
  std::optional<Clock::duration> default_time;
  if (!request.depth && !request.nodes) default_time = analysis::kTimeToAnalyse;
  std::string json;
  AwaitSearch([&](const std::stop_token& stop) {
    const Clock::time_point start = Clock::now();
    api::Searcher searcher = resources.NewSearcher();
    searcher.SetEvaluation(evaluation);
    const api::Analysis found = searcher.Analyse(
        *state, {.request = request}, resources.LimitsFor(stop, default_time));
    const std::chrono::duration<double> seconds = Clock::now() - start;
    json =
        protocol::Dump(protocol::AnalysisJson(*state, found, seconds.count()));
  });
  return json;
}

// A row for each position, and in it `width` labels.
class LabelArrays {
 public:
  LabelArrays(size_t rows, size_t width)
      : rows_(rows),
        width_(width),
        results_(rows * width, kNoResult),
        moves_(rows * width, kNone),
        values_(moves_),
        scores_(moves_) {}

  void Set(size_t row, size_t column, const analysis::Label& label) {
    if (column >= width_) return;
    const size_t at = (row * width_) + column;
    results_[at] = static_cast<int8_t>(label.conclusion);
    if (label.moves) moves_[at] = *label.moves;
    if (label.value) values_[at] = *label.value;
    if (label.score) scores_[at] = *label.score;
  }

  nb::tuple Release() {
    return nb::make_tuple(ArrayOf(std::move(results_), {rows_, width_}),
                          ArrayOf(std::move(values_), {rows_, width_}),
                          ArrayOf(std::move(moves_), {rows_, width_}),
                          ArrayOf(std::move(scores_), {rows_, width_}));
  }

 private:
  static constexpr int8_t kNoResult = -1;
  static constexpr float kNone = std::numeric_limits<float>::quiet_NaN();

  size_t rows_;
  size_t width_;
  std::vector<int8_t> results_;
  std::vector<float> moves_;
  std::vector<float> values_;
  std::vector<float> scores_;
};

// The labels of the positions, and those of their actions.
nb::tuple Label(const std::vector<std::string>& positions,
                const api::ReadOptions& options, const analysis::Query& query,
                const Resources& resources) {
  int width = 0;
  if (query.each && !positions.empty()) {
    const api::Opened first = OpenAnything(positions[0], options);
    if (first.ok()) width = (*first)->state().ActionCount();
  }
  const auto open = [&](int index) -> api::Opened {
    api::Opened game = OpenAnything(positions[index], options);
    if (!game.ok() || !query.each || (*game)->state().ActionCount() == width)
      return game;
    return base::Error("boards-differ", width, (*game)->state().ActionCount());
  };
  LabelArrays whole(positions.size(), 1);
  LabelArrays each(positions.size(), width);
  const auto take = [&](int index, const analysis::Labelled& labelled) {
    whole.Set(index, 0, labelled.position);
    for (const auto& [action, label] : labelled.actions)
      each.Set(index, action, label);
  };
  const int threads = resources.Threads();
  const analysis::LabelJob job = {.count = static_cast<int>(positions.size()),
                                  .open = open,
                                  .take = take,
                                  .query = query,
                                  .time = resources.Time(),
                                  .megabytes = resources.Megabytes(threads)};
  AwaitSearch([&](const std::stop_token& stop) {
    Check(analysis::LabelAll(job, {.threads = threads, .stop = stop}));
  });
  return nb::make_tuple(whole.Release(), each.Release());
}

void MakeQuery(analysis::Query* query, std::optional<int> max_moves, int keys,
               bool weak, bool book, bool each) {
  new (query) analysis::Query{.max_moves = max_moves,
                              .keys = static_cast<api::Keys>(keys),
                              .weak = weak,
                              .book = book,
                              .each = each};
}

void MakeRequest(api::Request* request, std::optional<int> depth,
                 std::optional<uint64_t> nodes, int lines, int method,
                 int level, uint64_t seed, std::optional<int> elo) {
  new (request) api::Request{.depth = depth,
                             .nodes = nodes,
                             .lines = lines,
                             .method = static_cast<api::Method>(method),
                             .level = level,
                             .seed = seed,
                             .elo = elo};
}

}  // namespace

void BindSearches(nb::module_& module) {
  using nb::arg;
  nb::class_<Resources>(module, "Resources")
      .def(nb::init<std::optional<double>, std::optional<int>,
                    std::optional<size_t>>(),
           arg("time").none(), arg("threads").none(), arg("hash").none());
  nb::class_<analysis::Query>(module, "Query")
      .def("__init__", MakeQuery, arg("max_moves").none(), arg("keys"),
           arg("weak"), arg("book"), arg("each"));
  nb::class_<api::Request>(module, "Request")
      .def("__init__", MakeRequest, arg("depth").none(), arg("nodes").none(),
           arg("lines"), arg("search"), arg("level"), arg("seed"),
           arg("elo").none());
  module.attr("RESULTS") = std::vector<std::string>(
      protocol::kResultNames.begin(), protocol::kResultNames.end());
  module.attr("MAX_DEPTH") = api::kMaxDepth;
  module.attr("MAX_THREADS") = api::kMaxThreads;
  module.attr("STRONGEST_LEVEL") = api::kStrongestLevel;
  module.attr("MIN_ELO") = api::kMinElo;
  module.attr("MAX_ELO") = api::kMaxElo;
  module.def("solve", Solve);
  module.def("analyse", Analyse);
  module.def("label", Label);
  module.def("end_searches", EndSearches);
  module.def("forget_searches", ForgetSearches);
}

}  // namespace vierer::python
