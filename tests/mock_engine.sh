#!/usr/bin/env bash
# A UGI engine for tests, which plays MOVES in a loop and has one FAULT.
# Usage: mock_engine.sh FAULT MOVES [LOG]. All that it reads is added to LOG.
fault=$1 log=${3:-/dev/null} turn=0
read -ra moves <<<"$2"

count() { grep -c "^$1" "$log"; }

# As an engine behind a wrapper script would: the work is done by a child.
hang() {
  sleep 600 &
  echo "hanging $$ $!" >>"$log"
  wait
}

greet() {
  [[ $fault != mute ]] || hang
  echo "id name mock
option name Skill Level type spin default 3 min -2 max 9
option name Style type combo default calm var calm var Very Wild
option name Book type string default <empty>
option name Ponder type check default false
option name Clear Hash type button
option name Threads type spin default 8 min 1 max 8
option name Seed type spin default 0 min 0 max 1000
ugiok"
  [[ $fault != deaf ]] || hang
}

search() {
  case $fault in
    crash) echo "out of luck" >&2 && exit 3 ;;
    crash-once) (($(count go) > 1)) || kill -KILL $$ ;;
    stall) hang ;;
    stall-once) (($(count go) > 1)) || hang ;;
    stall-in-game-3) (($(count uginewgame) != 3)) || hang ;;
    slow) sleep 0.05 ;;
    chatter) yes "info string $(printf '%01000d' 0)" ;;
    ramble) cat /dev/zero ;;
    grumble) head -c 1000000 /dev/zero >&2 ;;
    garble) printf 'bestmove \xff\x1b[2J//\n' ;;
    squat) mkdir -p games/game-0002.txt ;;
    sure) echo "info score cp 900" && echo "info multipv 2 score cp 0" ;;
    hopeless) echo "info score mate -3 pv 1" && echo "info score cp 0 upperbound" ;;
    mating) echo "info score mate 4 lowerbound" && echo "info score mate -9 lowerbound" ;;
    mated) echo "info score mate -3 upperbound" && echo "info score mate 9 upperbound" ;;
    # Waits for a second copy of itself.
    shy) until (($(count 'ugi$') > 1)); do sleep 0.01; done ;;
  esac
  printf 'info depth 1\r\n\n bestmove  %s ponder 1\r\n' "${moves[turn++ % ${#moves[@]}]}"
  [[ $fault != stutter ]] || echo "bestmove 99"
}

while IFS= read -r line; do
  echo "$line" >>"$log"
  case $line in
    ugi) greet ;;
    isready) echo readyok ;;
    uginewgame) turn=0 ;;
    "setoption name Book value missing") echo "info string error: no such book" ;;
    position*) [[ $fault != picky ]] || echo "info string error: not my game" ;;
    go*) search ;;
    quit) exit ;;
  esac
done
