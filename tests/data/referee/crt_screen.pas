{ A correct game that paints the screen with crt, and takes one key for another game. }
program CrtScreen;
uses crt;
var
  secret, guess, count: longint;
begin
  Randomize;
  repeat
    ClrScr;
    secret := Random(6);
    count := 0;
    TextColor(Yellow);
    Write('I am thinking of a number between 0 and 5.');
    repeat
      GotoXY(1, 3);
      ClrEol;
      Write('Take a guess: ');
      ReadLn(guess);
      count := count + 1;
      GotoXY(1, 5);
      ClrEol;
      if guess < secret then Write('Your guess is low.');
      if guess > secret then Write('Your guess is high.');
    until guess = secret;
    WriteLn('Your guess is correct. You made ', count, ' guesses.');
    Write('Play again? (Y/N)');
  until UpCase(ReadKey) = 'N';
end.
