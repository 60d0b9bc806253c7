// The stated GIPF baseline: a competent textbook engine to measure against, not
// a design to follow. Bitboards, a hash table, history ordering and nothing
// cleverer. It trusts its input.
//
//   g++ -std=c++20 -O3 -march=native gipf_baseline.cc -o gipf_baseline
//   gipf_baseline perft DEPTH   position per line in, leaf count out
//   gipf_baseline solve MOVES   position per line in, "win length <TAB> nodes
//   <TAB> seconds <TAB> positions
//                               after each key, joined by |" out; length 0
//                               means no win within MOVES
//   gipf_baseline play MS       position per line in, position after its move
//   out (negative MS: a depth)
#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Bits = uint64_t;
using Clock = std::chrono::steady_clock;

struct Line {
  Bits mask;
  int step;
};
std::vector<Line> lines;

bool IsSpot(int x, int y) {
  return x >= 0 && x < 7 && y >= 0 && y < 7 && std::abs(x - y) <= 3;
}
Bits Spot(int x, int y) { return Bits{1} << (x * 8 + y); }

void InitLines() {
  for (auto [dx, dy] : {std::pair{0, 1}, {1, 0}, {1, 1}})
    for (int x = 0; x < 7; ++x)
      for (int y = 0; y < 7; ++y) {
        if (!IsSpot(x, y) || IsSpot(x - dx, y - dy)) continue;
        Bits mask = 0;
        for (int i = 0; IsSpot(x + i * dx, y + i * dy); ++i)
          mask |= Spot(x + i * dx, y + i * dy);
        lines.push_back({mask, dx * 8 + dy});
      }
}

struct Position {
  Bits color[2] = {0, 0};
  Bits gipf = 0;
  int8_t reserve[2] = {0, 0};
  uint8_t side = 0, entering = 0,
          rules = 0;  // rules: basic, standard, tournament
  bool operator==(const Position&) const = default;
  bool LacksGipf(int c) const {
    return rules && !(color[c] & gipf) && !(entering >> c & 1);
  }
};

struct Child {
  Position pos;
  int push;
  int order;
};
using Children = std::vector<Child>;

const char* const kRules[] = {"basic", "standard", "tournament"};

Position Parse(const std::string& text) {
  std::istringstream in(text);
  std::string board, side, rules, entering;
  int white = 0, black = 0;
  in >> board >> side >> white >> black >> rules >> entering;
  Position p;
  int x = 0, y = 0;
  for (char c : board) {
    if (c == '/') {
      ++x;
      y = std::max(0, x - 3);
      continue;
    }
    if (c >= '1' && c <= '9') {
      y += c - '0';
      continue;
    }
    p.color[c == 'b' || c == 'B'] |= Spot(x, y);
    if (c == 'W' || c == 'B') p.gipf |= Spot(x, y);
    ++y;
  }
  p.side = side == "b";
  p.reserve[0] = white, p.reserve[1] = black;
  p.rules = rules == "basic" ? 0 : rules == "standard" ? 1 : 2;
  p.entering = (entering.find('w') != std::string::npos) +
               2 * (entering.find('b') != std::string::npos);
  return p;
}

std::string Write(const Position& p) {
  std::string out;
  for (int x = 0; x < 7; ++x) {
    if (x) out += '/';
    for (int y = 0; y < 7; ++y) {
      if (!IsSpot(x, y)) continue;
      Bits s = Spot(x, y);
      if ((p.color[0] | p.color[1]) & s)
        out += "wbWB"[!!(p.color[1] & s) + 2 * !!(p.gipf & s)];
      else if (!out.empty() && out.back() >= '1' && out.back() <= '9')
        ++out.back();
      else
        out += '1';
    }
  }
  out += std::string(p.side ? " b " : " w ") + std::to_string(p.reserve[0]) +
         ' ' + std::to_string(p.reserve[1]) + ' ' + kRules[p.rules];
  const char* const kEntering[] = {" -", " w", " b", " wb"};
  return p.rules == 2 ? out + kEntering[p.entering] : out;
}

Bits Fours(Bits b, int step) {
  b &= b >> step;
  return b & b >> 2 * step;
}
bool HasRow(Bits b) { return Fours(b, 1) | Fours(b, 8) | Fours(b, 9); }

// Every way for the side to move to finish dealing with its rows.
void Remove(const Position& p, std::vector<Position>& out) {
  const Bits own = p.color[p.side], all = p.color[0] | p.color[1];
  bool must = false;
  for (const Line& line : lines) {
    Bits run = Fours(own & line.mask, line.step);
    if (!run) continue;
    for (int i = 0; i < 6; ++i)
      run |= (run << line.step | run >> line.step) & line.mask & all;
    const Bits singles = run & ~p.gipf, gipfs = run & p.gipf;
    must |= singles != 0;
    for (Bits chosen = gipfs;; chosen = (chosen - 1) & gipfs) {
      if (Bits taken = singles | chosen) {
        Position q = p;
        q.reserve[p.side] +=
            std::popcount(taken & own) + std::popcount(chosen & own);
        q.color[0] &= ~taken, q.color[1] &= ~taken, q.gipf &= ~taken;
        for (int c : {0, 1})
          if ((chosen & p.color[c]) && !(q.color[c] & q.gipf))
            q.entering &= ~(1 << c);
        Remove(q, out);
      }
      if (!chosen) break;
    }
  }
  if (!must && std::find(out.begin(), out.end(), p) == out.end())
    out.push_back(p);
}

void Emit(Position p, int push, Children& out) {
  p.side ^= 1;
  for (const Child& c : out)
    if (c.pos == p) return;
  out.push_back({p, push, 0});
}

void Push(const Position& p, bool gipf, Children& out) {
  const Bits all = p.color[0] | p.color[1];
  for (int push = 0; push < 42; ++push) {
    const auto [mask, step] = lines[push / 2];
    const Bits empty = mask & ~all;
    if (!empty) continue;
    const bool up = push & 1;
    const Bits entry = up ? mask & -mask : std::bit_floor(mask);
    const Bits moved =
        mask & (up ? (empty & -empty) - 1 : -std::bit_floor(empty) << 1);
    auto shift = [&](Bits b) {
      return (b & ~moved) | (up ? (b & moved) << step : (b & moved) >> step);
    };
    Position q = p;
    q.color[0] = shift(p.color[0]), q.color[1] = shift(p.color[1]),
    q.gipf = shift(p.gipf);
    q.color[p.side] |= entry;
    q.reserve[p.side] -= 1 + gipf;
    if (gipf)
      q.gipf |= entry;
    else
      q.entering &= ~(1 << p.side);
    if (!HasRow(q.color[p.side])) {
      Emit(q, push, out);
      continue;
    }
    std::vector<Position> ends;
    Remove(q, ends);
    for (const Position& end : ends) Emit(end, push, out);
  }
}

void PushAny(const Position& p, Children& out) {
  if (p.LacksGipf(0) || p.LacksGipf(1)) return Emit(p, 42, out);
  const bool entering = p.entering >> p.side & 1;
  if (entering && p.reserve[p.side] >= 2) Push(p, true, out);
  if (p.reserve[p.side] >= 1 && (!entering || (p.color[p.side] & p.gipf)))
    Push(p, false, out);
}

void Generate(const Position& p, Children& out) {
  out.clear();
  if (p.LacksGipf(0) || p.LacksGipf(1)) return;
  if (!HasRow(p.color[p.side])) return PushAny(p, out);
  std::vector<Position> starts;
  Remove(p, starts);
  for (const Position& start : starts) PushAny(start, out);
}

int Winner(const Position& p) {
  if (p.LacksGipf(p.side ^ 1)) return p.side;
  if (p.LacksGipf(p.side)) return p.side ^ 1;
  return p.reserve[p.side] == 0 && !HasRow(p.color[p.side]) ? p.side ^ 1 : -1;
}

Children stack[128];

uint64_t Perft(const Position& p, int depth) {
  Generate(p, stack[depth]);
  if (depth == 1) return stack[depth].size();
  uint64_t total = 0;
  for (const Child& c : stack[depth]) total += Perft(c.pos, depth - 1);
  return total;
}

uint64_t Mix(uint64_t h) {
  h = (h ^ h >> 30) * 0xbf58476d1ce4e5b9,
  h = (h ^ h >> 27) * 0x94d049bb133111eb;
  return h ^ h >> 31;
}

uint64_t Key(const Position& p) {
  uint64_t small = p.reserve[0] | p.reserve[1] << 8 | p.side << 16 |
                   p.entering << 17 | p.rules << 19;
  return Mix(Mix(Mix(Mix(small + 1) ^ p.color[0]) ^ p.color[1]) ^ p.gipf);
}

int Evaluate(const Position& p) {
  constexpr int kGipfs[] = {-4000, 0, 400, 520, 560, 560, 540, 520, 500, 480};
  constexpr int kReserve[] = {-260, -170, -110, -70, -45, -28, -16, -8, -3};
  constexpr Bits kInner = 0x00'38'3c'3e'1e'0e'00,
                 kCore = 0x00'00'18'1c'0c'00'00;
  int score = 0;
  for (int c : {0, 1}) {
    const Bits own = p.color[c];
    const int gipfs = std::popcount(own & p.gipf);
    int s = 200 * (p.reserve[c] + std::popcount(own) + gipfs) +
            (p.rules ? kGipfs[gipfs] : 0);
    s += (p.reserve[c] < 9 ? kReserve[p.reserve[c]] : 0) +
         12 * std::popcount(own & kInner) + 8 * std::popcount(own & kCore);
    if (HasRow(own)) s += 60;
    score += c == p.side ? s : -s;
  }
  return score;
}

struct Entry {
  uint64_t key;
  int16_t score;
  int8_t depth, bound, won_in, not_in, push;
};
std::vector<Entry> table;
uint64_t nodes, salt;
int64_t history[2][43];

Entry& Probe(const Position& p) {
  const uint64_t key = Key(p) ^ salt;
  Entry& e = table[key & (table.size() - 1)];
  if (e.key != key) e = {key, 0, -1, 0, 127, 0, -1};
  return e;
}

void Order(Children& children, int side, int first) {
  for (Child& c : children)
    c.order = (c.push == first ? 100000 : 0) - Evaluate(c.pos) +
              6 * std::bit_width(uint64_t(history[side][c.push]));
  std::sort(children.begin(), children.end(),
            [](const Child& a, const Child& b) { return a.order > b.order; });
}

// Whether `attacker` forces a win with at most `moves` more turns of his own.
bool Wins(const Position& p, int attacker, int moves, int ply) {
  ++nodes;
  if (int w = Winner(p); w >= 0) return w == attacker;
  if (moves == 0) return false;
  const bool attacking = p.side == attacker;
  Children& children = stack[ply];
  if (attacking && moves == 1) {
    Generate(p, children);
    return std::any_of(children.begin(), children.end(), [&](const Child& c) {
      return Winner(c.pos) == attacker;
    });
  }
  const Entry known = Probe(p);
  if (known.won_in <= moves) return true;
  if (known.not_in >= moves) return false;
  Generate(p, children);
  Order(children, p.side, known.push);
  bool wins = !attacking;
  int best = known.push;
  for (const Child& c : children)
    if (Wins(c.pos, attacker, moves - attacking, ply + 1) == attacking) {
      wins = attacking, best = c.push, history[p.side][c.push] += moves * moves;
      break;
    }
  Entry& e = Probe(p);
  (wins ? e.won_in : e.not_in) = moves, e.push = best;
  return wins;
}

void Solve(const Position& p, int limit) {
  const auto start = Clock::now();
  nodes = 0, salt = Mix(salt + 1);
  Children children;
  Generate(p, children);
  std::string keys;
  int length = 0;
  for (int moves = 1; moves <= limit && !length; ++moves)
    for (const Child& c : children)
      if (Wins(c.pos, p.side, moves - 1, 0))
        length = moves, keys += (keys.empty() ? "" : "|") + Write(c.pos);
  std::cout << length << '\t' << nodes << '\t'
            << std::chrono::duration<double>(Clock::now() - start).count()
            << '\t' << keys << std::endl;
}

constexpr int kWin = 30000;
Clock::time_point deadline;
bool stopped;
Position root_best;

int Search(const Position& p, int depth, int alpha, int beta, int ply) {
  if (int w = Winner(p); w >= 0) return w == p.side ? kWin - ply : ply - kWin;
  if (depth <= 0 && (depth < -2 || !HasRow(p.color[p.side])))
    return Evaluate(p);
  if (++nodes % 512 == 0 && Clock::now() > deadline) stopped = true;
  if (stopped) return 0;
  const Entry known = Probe(p);
  if (ply && known.bound && known.depth >= depth &&
      std::abs(known.score) < kWin - 200 &&
      (known.bound & (known.score >= beta    ? 1
                      : known.score <= alpha ? 2
                                             : 0)))
    return known.score;
  Children& children = stack[ply];
  Generate(p, children);
  Order(children, p.side, known.push);
  const int floor = alpha;
  int best = -kWin, best_push = -1;
  for (const Child& c : children) {
    const bool first = best == -kWin;
    int score =
        first ? 0 : -Search(c.pos, depth - 1, -alpha - 1, -alpha, ply + 1);
    if (first || (score > alpha && score < beta))
      score = -Search(c.pos, depth - 1, -beta, -alpha, ply + 1);
    if (stopped) return 0;
    if (score <= best) continue;
    best = score, best_push = c.push, alpha = std::max(alpha, score);
    if (ply == 0) root_best = c.pos;
    if (alpha >= beta) {
      history[p.side][c.push] += depth * depth;
      break;
    }
  }
  Entry& e = Probe(p);
  e.score = best, e.depth = depth, e.push = best_push,
  e.bound = (best > floor) + 2 * (best < beta);
  return best;
}

void Play(const Position& p, int budget) {
  deadline =
      Clock::now() + std::chrono::milliseconds(budget > 0 ? budget : 3'600'000);
  stopped = false;
  for (int depth = 1; depth <= (budget > 0 ? 60 : -budget) && !stopped; ++depth)
    if (std::abs(Search(p, depth, -kWin, kWin, 0)) > kWin - 200) break;
  std::cout << Write(root_best) << std::endl;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3)
    return std::cerr
               << "usage: gipf_baseline perft DEPTH | solve MOVES | play MS\n",
           2;
  InitLines();
  const std::string command = argv[1];
  const int n = std::stoi(argv[2]);
  table.resize(command == "solve" ? 1 << 24 : 1 << 20);
  for (std::string text; std::getline(std::cin, text);) {
    if (command == "perft") std::cout << Perft(Parse(text), n) << std::endl;
    if (command == "solve") Solve(Parse(text), n);
    if (command == "play") Play(Parse(text), n);
  }
}
