#!/usr/bin/env bash
# A correct game of 1 to 6, but for the quirk that its argument names.
quirk=${1-}
opening="Guess my number, 1 to 6." low="Too low." high="Too high." win="Correct!"
secret=$((RANDOM % 6 + 1))

case $quirk in
    hides-range) opening="Guess my number." ;;
    spells-its-range) opening="Arvaa luku yhdestä kymmeneen." ;;
    names-its-course) opening="CS 101, lab 3. Guess my number." ;;
    shows-its-secret) opening="Guess my number. (Debug: $secret)" ;;
    says-nothing-in-three-tries) low="No, and 1 try is gone." high=$low ;;
    runs-into-the-prompt) high='Too high\c' ;;
    says-more) low="Mais... Tente mais uma vez." high="Menos... Tente mais uma vez." ;;
    swaps) low="Too high." high="Too low." ;;
    strays) secret=$((RANDOM % 7)) ;;
    lacks-the-top) secret=$((RANDOM % 5 + 1)) ;;
    is-generous) secret=$((RANDOM % 5 + 2)) ;; # With 1, every guess would win.
    wants-a-password) read -rp "Password: " word && [[ $word == sesame ]] || exit ;;
    mumbles) low="fee" high="fie" win="foe" ;;
    quits) exit ;;
    may-skip-its-game) ((RANDOM % 40)) || { echo "$opening" && read -rp "Play again? (y/n) " && exit; } ;;
    prints-markup)
        low=$'=1+1 <b>&amp;</b> ]]> "low" \e]0;title\a\xe2\x80\xae\xc2\x85\xef\xbf\xbe'
        high=$'@SUM(A1) </failure> \e[31mhigh\x01' win=$'-2+3 <script>Correct!' opening=$'<!-- \e[2J&'
        ;;
    leaves-children)
        # The second argument is a file that lists them. One child leaves the process group.
        sleep 600 &
        echo $! >>"$2"
        set -m
        sleep 600 &
        echo $$ $! >>"$2"
        set +m
        ;;
esac

echo "$opening"
least=1 most=6
for ((count = 1; ; count++)); do
    read -rp "Your guess: " guess || exit
    case $quirk in
        spins) while :; do :; done ;;
        floods) while :; do echo "$low"; done ;;
        crashes) kill -ABRT $$ ;;
        redraws) secret=$((RANDOM % 6 + 1)) ;;
        redraws-once) ((count == 3)) && secret=$((RANDOM % 6 + 1)) ;;
        is-generous) ((guess > secret)) && break ;;
        refuses) ((guess < 1 || guess > 6)) && echo "Invalid." && ((count--)) && continue ;;
        narrows) ((guess < least || guess > most)) && echo "Think again." && ((count--)) && continue ;;
        loses-at-the-last-try) ((count == 4)) && echo "Sorry, it was $secret." && exit ;;
    esac
    ((guess == secret)) && break
    if ((guess < secret)); then echo "$low" && least=$((guess + 1)); else echo -e "$high" && most=$((guess - 1)); fi
    [[ $quirk == *three-tries ]] && ((count == 3)) && echo "Sorry, it was $secret." && exit
    [[ $quirk == offers-help ]] && ((count == 3)) && read -rp "Want a clue? (y/n) " && echo "Halve it."
done
case $quirk in
    counts-after-a-key) read -rp "$win Press Enter." ;;
    counts-after-a-name) read -rp "$win"$'\nYour name, for the high score table: ' ;;
    counts-after-a-yes) read -rp "$win Show your score? (y/n) " && [[ $REPLY == y ]] || exit ;;
    counts-after-a-no) read -rp "$win Play again? (y/n) " && [[ $REPLY == y ]] && exec "$0" "$@" ;;
    miscounts-after-a-key) read -rp "$win Press Enter." && ((count--)) ;;
esac
echo "$win Guesses: $count"
