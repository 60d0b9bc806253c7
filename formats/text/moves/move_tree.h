// The variations and comments of a record.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/strings/string_view.h"

namespace vierer::text {

// Moves by their names, as a tree from the game's start. It is empty unless the
// record has a variation or a comment. Which of its lines is the main one is
// not stored: that is the game as it stands.
class MoveTree {
 public:
  using Node = size_t;
  static constexpr Node kStart = 0;

  bool IsEmpty() const {
    return nodes_.size() == 1 && nodes_[kStart].comment.empty();
  }

  // The node after that move, which is added if it is new.
  Node After(Node node, absl::string_view move);
  Node Parent(Node node) const { return nodes_[node].parent; }
  const std::string& Move(Node node) const { return nodes_[node].move; }
  // These add to what is there. An introduction stands before a variation's
  // first move.
  void Comment(Node node, absl::string_view text);
  void Introduce(Node node, absl::string_view text);
  void Rename(absl::FunctionRef<std::string(const std::string&)> rename);

  // All moves, brackets and comments in the order of a record's text. Lines
  // that leave `main_line`, or go on after its end, are variations.
  std::vector<std::string> Tokens(
      const std::vector<std::string>& main_line) const;

 private:
  struct Data {
    Node parent = kStart;
    std::string move = {};
    std::string introduction = {};
    std::string comment = {};
    std::vector<Node> children = {};
  };

  void WriteMove(Node node, std::vector<std::string>& tokens) const;
  // Each of `firsts` with all that follows it, in brackets, and after
  // `repeated` if that is a move.
  void WriteVariations(const std::vector<Node>& firsts,
                       const std::string& repeated,
                       std::vector<std::string>& tokens) const;

  std::vector<Data> nodes_ = {Data()};
};

}  // namespace vierer::text
