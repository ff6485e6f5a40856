# Checks that libraries are installed: check.rb MAIN NAME...
main, *names = ARGV
abort "missing: RubyGems" if !defined?(Gem) && File.binread(main).match?(/\bGem\b|^\s*gem\b/)
# What is relative comes with its quotation marks.
names.grep_v(%r{\A['"./]}).each do |name|
  require name unless File.file?(name) || File.file?("#{name}.rb")
rescue LoadError
  abort "missing: #{name}"
end
