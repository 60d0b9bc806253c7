#include "formats/text/moves/move_tree.h"

#include <cstdint>
#include <utility>

#include "absl/strings/str_cat.h"
#include "base/printable.h"
#include "base/words.h"

namespace vierer::text {
namespace {

void AppendWords(absl::string_view text, std::string& to) {
  for (const absl::string_view word : base::Words(text))
    absl::StrAppend(&to, to.empty() ? "" : " ", base::Printable(word));
}

void WriteComment(const std::string& comment,
                  std::vector<std::string>& tokens) {
  if (!comment.empty()) tokens.push_back(absl::StrCat("{", comment, "}"));
}

}  // namespace

MoveTree::Node MoveTree::After(Node node, absl::string_view move) {
  for (const Node child : nodes_[node].children) {
    if (nodes_[child].move == move) return child;
  }
  nodes_[node].children.push_back(nodes_.size());
  nodes_.push_back({.parent = node, .move = std::string(move)});
  return nodes_.size() - 1;
}

void MoveTree::Comment(Node node, absl::string_view text) {
  AppendWords(text, nodes_[node].comment);
}

void MoveTree::Introduce(Node node, absl::string_view text) {
  AppendWords(text, nodes_[node].introduction);
}

void MoveTree::Rename(
    absl::FunctionRef<std::string(const std::string&)> rename) {
  for (Node node = kStart + 1; node < nodes_.size(); ++node)
    nodes_[node].move = rename(nodes_[node].move);
}

std::vector<std::string> MoveTree::Tokens(
    const std::vector<std::string>& main_line) const {
  if (IsEmpty()) return main_line;
  MoveTree whole = *this;
  std::vector<std::string> tokens;
  WriteComment(nodes_[kStart].comment, tokens);
  Node node = kStart;
  for (const std::string& move : main_line) {
    const Node next = whole.After(node, move);
    std::vector<Node> others = whole.nodes_[node].children;
    std::erase(others, next);
    whole.WriteMove(next, tokens);
    whole.WriteVariations(others, "", tokens);
    node = next;
  }
  // A variation replaces the move before it, so one that goes on from the end
  // repeats the last move.
  whole.WriteVariations(whole.nodes_[node].children, whole.nodes_[node].move,
                        tokens);
  return tokens;
}

void MoveTree::WriteMove(Node node, std::vector<std::string>& tokens) const {
  const Data& data = nodes_[node];
  // Anywhere else, the introduction would be read as the last move's comment.
  const bool opens_variation = !tokens.empty() && tokens.back() == "(";
  std::string comment = data.introduction;
  if (opens_variation) WriteComment(std::exchange(comment, ""), tokens);
  AppendWords(data.comment, comment);
  tokens.push_back(data.move);
  WriteComment(comment, tokens);
}

// Without recursion, since a file decides how deep the variations go.
void MoveTree::WriteVariations(const std::vector<Node>& firsts,
                               const std::string& repeated,
                               std::vector<std::string>& tokens) const {
  enum class Task : uint8_t { kOpen, kGoOn };
  std::vector<std::pair<Task, Node>> tasks;
  for (size_t i = firsts.size(); i-- > 0;)
    tasks.emplace_back(Task::kOpen, firsts[i]);
  while (!tasks.empty()) {
    const auto [task, node] = tasks.back();
    tasks.pop_back();
    const std::vector<Node>& children = nodes_[node].children;
    if (task == Task::kOpen) {
      tokens.emplace_back("(");
      if (!repeated.empty() && Parent(node) == Parent(firsts.front()))
        tokens.push_back(repeated);
      WriteMove(node, tokens);
      tasks.emplace_back(Task::kGoOn, node);
    } else if (children.empty()) {
      tokens.emplace_back(")");
    } else {
      WriteMove(children.front(), tokens);
      tasks.emplace_back(Task::kGoOn, children.front());
      for (size_t i = children.size(); i-- > 1;)
        tasks.emplace_back(Task::kOpen, children[i]);
    }
  }
}

}  // namespace vierer::text
