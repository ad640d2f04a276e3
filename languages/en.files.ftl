## Files that cannot be used. $why comes from the system, or is one of the lower-case clauses here.

file-unreadable = Cannot read { $path }: { $why }.
file-disk-hangs = the disk does not answer
file-fault-in = In { $path }, { $why }.
# In these three, $why is a whole sentence.
file-seat-unused = A saved game cannot be resumed. { $why }
file-progress-unused = Your progress is not used. { $why }
file-settings-unused = Your settings are not used. { $why }
file-progress-unsaved = Your progress cannot be saved: { $why }.
file-settings-unsaved = Your settings cannot be saved in { $path }: { $why }.
# true and false are typed in the file as they are.
file-setting-fault =
    { $fault ->
        [format] The setting { $key } is not 1, so some settings may need a newer Missile Crisis.
        [name] The setting { $key } is not used, as a name is 1 to 24 letters in quotes.
        [servers] The setting { $key } is not used whole, as it must be a list of addresses.
        [switch] The setting { $key } is not used, as it must be true or false.
        [language] The setting { $key } is not used, as the terminal does not have that language.
       *[unknown] The setting { $key } is not used, as this version does not know it.
    } It is in { $path }.
