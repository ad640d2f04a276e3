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

## Why a server cannot be reached. $server is its address.

link-unknown-host = No computer is called { $server }, so check the spelling of the invite.
link-refused = No game is running at { $server }, so check the invite and that the host has started.
link-unreachable = { $server } cannot be reached, so check that you are both on the same network.
link-timed-out = { $server } does not answer, so check the invite, the network and the host's firewall.
link-busy = { $server } is busy or restarting, so try again in a minute.
link-unknown-protocol = What answers at { $server } is not a Missile Crisis server that this version knows, so check the invite.
link-outdated = The server at { $server } is too old for this Missile Crisis, so ask its owner to update it.
link-lost = The connection to { $server } was lost, so check the network and try again.
link-untrusted = Nobody vouches for { $server }, so ask its owner for the certificate and give it with --certificate.
link-wrong-name = The certificate of { $server } is for another name, so check the invite.
link-expired = The certificate of { $server } is out of date, so check this computer's clock and tell its owner.
link-not-encrypted = { $server } offers no encryption that this program knows, so check the start of the invite.
link-only-encrypted = { $server } takes only encrypted connections, so use its https:// link.
link-confined = Only games at { $server } can be reached from here, so if it is one of those, type just its code.
link-this-computer = this computer

## What is wrong with an invite

invite-fault-incomplete = An invite is an address and then a code, like 192.168.1.5/KQ7M2X.
invite-fault-host = That is not a computer's address: it should look like 192.168.1.5 or games.example.org.
invite-fault-port = The port after the colon must be a number from 1 to 65535.
invite-fault-path = The path after the address is not one that a server can have, like /games/.
invite-fault-code = The code after the address is a few letters and digits, like KQ7M2X.
invite-fault-long = That is much too long to be an invite.
invite-fault-token = That organiser's link is not whole, so copy it again.
invite-fault-cut = That private link is not whole, so copy it again.
invite-fault-newer = That private link is of another version, so it needs a newer Missile Crisis.
invite-fault-pass = A pass is 10 letters and digits, like KQ7M2 XB3GK, so check it with the organiser.
invite-fault-stray = No game has the code { $code }. A code never has { $stray } in it, so check it with whoever invited you.
invite-fault-length = No game has the code { $code }. A code has { $whole } letters and digits, not { $length }, so check it with whoever invited you.

## The tunnel that gives a link for the internet. $service is its name, and $said is the last line of its program.

tunnel-own = Your own tunnel
tunnel-disclosure = { $service } carries the game, and can read it.
tunnel-fault-dropped = The line has dropped.
tunnel-fault-own-missing = The program that your tunnel command names is not installed.
tunnel-fault-own-no-address = Your own tunnel has printed no https:// address. Check the tunnel command.
tunnel-fault-own-ended = Your own tunnel ended with "{ $said }". Check the tunnel command.
tunnel-fault-no-ssh = This computer has no ssh program. Install the OpenSSH client.
tunnel-fault-key = The tunnel's key cannot be stored: { $why }.
tunnel-fault-no-address = { $service } gives no address, so it may be down. Try later.
tunnel-fault-unknown = { $service } cannot be found. Check that this computer is online.
tunnel-fault-unreachable = There is no way to { $service }. Check that this computer is online.
tunnel-fault-silent = { $service } does not answer on port 22, which some networks block. Try another, such as a phone's hotspot.
tunnel-fault-refused = { $service } refuses port 22: it is down, or this network blocks it. Try later, or another network.
tunnel-fault-other-key = { $service } has another key than last time, so it is not trusted. Try another network, or delete tunnel/known_hosts in the game's folder.
tunnel-fault-ended = ssh to { $service } ended with "{ $said }". Try later.
tunnel-command-port = a tunnel command needs { "{port}" } where the game's port goes
tunnel-command-quotes = a tunnel command's quotes must come in pairs

## Records, saved games and a kiosk

file-seat-in-use = That game is open in another window.
file-newer = it needs a newer Missile Crisis
kiosk-full = Every place here is taken, so try again in a few minutes.
kiosk-plain = The game will be in lines of text.
kiosk-pass-unknown = That pass is not known here. It may be mistyped, or too old.
kiosk-pass-malformed = A pass is twelve letters and digits, like the one above.
kiosk-no-game = No game was started.
kiosk-replaced = You have come in from another window.
file-cannot-replay = Cannot replay { $path }: { $why }.
file-events-skipped =
    { $more ->
        [0] The event in line { $line } is damaged or too new, so it is skipped.
       *[other] The event in line { $line } and { $more } more are damaged or too new, so they are skipped.
    }
file-event-out-of-order = The event in line { $line } is out of order, so the record ends before it.
file-record-not-whole = The record is not whole: { $why }.
file-seat-unforgotten = That game cannot be forgotten: { $why }.
file-review-needs-whole = Only a whole record can be reviewed. { $why }
# BEGIN CERTIFICATE is in the file as it is.
file-certificate-empty = { $path } holds no certificate: it should have a line with BEGIN CERTIFICATE.
file-certificate-unreadable = The certificate { $path } cannot be read: { $why }.
puzzle-date-not-out = The puzzle of { $date } is not out yet.
puzzle-misnamed = A puzzle is a date, like 2026-12-25, or a grade from 1 to 7 and a number, like 3-17.
kiosk-welcome =
    Welcome to Missile Crisis.

    Your pass is { $pass }
    Note it down, and keep it to yourself. It brings you back to your games.
    For a screen reader, type plain first.
kiosk-question = Press Enter to start, or type the pass of an earlier visit.
kiosk-goodbye = Goodbye.
# $time is like 30m.
kiosk-idle = No key was pressed for { $time }.
# $reason is a whole sentence.
kiosk-come-back = { $reason } To come back to your games, use your pass: { $pass }
