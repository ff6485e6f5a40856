{ Free Pascal links statically, so libfaketime cannot move its clock. This Randomize hides the
  system's, and adds the offset that FAKETIME begins with. }
unit RefereeClock;
{$mode fpc}{$R-}{$Q-}

interface

procedure Randomize;

implementation

procedure Randomize;
var
  Entry: PPChar;
  Digit: PChar;
  Offset: Cardinal;
begin
  System.Randomize;
  Offset := 0;
  Entry := envp;
  while Entry^ <> nil do
  begin
    if Copy(StrPas(Entry^), 1, 10) = 'FAKETIME=+' then
    begin
      Digit := Entry^ + 10;
      while Digit^ in ['0'..'9'] do
      begin
        Offset := Offset * 10 + Ord(Digit^) - Ord('0');
        Inc(Digit);
      end;
    end;
    Inc(Entry);
  end;
  RandSeed := RandSeed + Offset;
end;

end.
