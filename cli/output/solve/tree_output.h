// solve --tree. Both forms are printed as they are proved.

#pragma once

#include <ostream>

#include "analysis/proof_tree.h"

namespace vierer::cli {

// Each key with its threat and its answers; then the main line's duals, and the
// tries.
void PrintTree(analysis::ProofTree& tree, std::ostream& out);

// The fields "tree", "line_duals", "tries" and "tree_complete".
void PrintTreeFields(analysis::ProofTree& tree, std::ostream& out);

}  // namespace vierer::cli
