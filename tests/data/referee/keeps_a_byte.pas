{ Reads its guess into a byte, so that 267 is taken for 11. }
program KeepsAByte;
var
  secret, guess, count: byte;
  typed: integer;
begin
  Randomize;
  secret := Random(21);
  count := 0;
  WriteLn('I am thinking of a number between 0 and 20.');
  repeat
    WriteLn('Take a guess.');
    ReadLn(typed);
    guess := typed;
    count := count + 1;
    if guess < secret then WriteLn('Your guess is low.');
    if guess > secret then WriteLn('Your guess is high.');
  until guess = secret;
  WriteLn('Your guess is correct. You made ', count, ' guesses.');
end.
