// Ctrl-C, as a shell sees it.

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>

#include "tests/cli/terminal.h"
#include "tests/support/scratch.h"

namespace vierer::cli::signals_test {
namespace {

TEST(Signals, CtrlCEndsAShellLoop) {
  Terminal terminal({"bash", "-c",
                     "for goal in 40 1; do \"$0\" solve --variant gipf "
                     "--threads 1 --max-moves $goal; done",
                     VIERER_PROGRAM});
  terminal.Await("Problem 1");
  terminal.Type("\x03");
  terminal.Await("Interrupted");
  EXPECT_EQ(terminal.Wait(), -SIGINT);
}

TEST(Signals, AnInheritedIgnoreIsRespected) {
  Terminal terminal({"sh", "-c", "trap '' INT; exec \"$0\" perft --depth 2 -",
                     VIERER_PROGRAM});
  terminal.Type("4/4/4/4 a 2\n");
  terminal.Await("16");
  terminal.Signal(SIGINT);
  terminal.Type("5/5/5/5 a 2\n");
  terminal.Await("25");
  terminal.Type("\x04");  // The end of the input.
  EXPECT_EQ(terminal.Wait(), 0);
}

// The document is written after the last entry, and nobody reads the terminal.
TEST(Signals, CtrlCEndsAWriteThatIsBlocked) {
  Terminal terminal({VIERER_PROGRAM, "show", "--svg", "--size", "256x256"});
  terminal.Await("<svg");
  terminal.Signal(SIGINT);
  EXPECT_EQ(terminal.Wait(), -SIGINT);
}

TEST(Signals, CtrlCSaysIfThePagesCannotBeWritten) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch / "gone");
  Terminal terminal({VIERER_PROGRAM, "show", "--variant", "gipf", "--svg",
                     scratch / "gone/a.svg"});
  terminal.Await("Solving");
  std::filesystem::remove(scratch / "gone");
  terminal.Type("\x03");
  terminal.Await("--svg");
  EXPECT_EQ(terminal.Wait(), -SIGINT);
}

}  // namespace
}  // namespace vierer::cli::signals_test
