# Says where Ruby really is, and where the user's gems are.
puts RbConfig.ruby, RbConfig::CONFIG["prefix"], Gem.default_dir, "libraries=#{Gem.user_dir}"
