### What `pipspeak doctor` finds about speech, braille and sound.
### $backend and $reader are product names. $platform is win32, darwin or linux.
### $error is the name of a Python error. Leave commands and folder names as they are.

## The samples that are spoken, sent to braille, and said before each sound.

doctor-sample-speech = Pipspeak can speak.
doctor-sample-braille = Pipspeak braille test.
doctor-sample-left = Left.
doctor-sample-right = Right.

## Speech

doctor-speech-works = Speech was sent through { $backend }.
doctor-reader-off = { $backend } is not running.
doctor-terminal-reader = { $reader } is running, and will read the game from the terminal.
doctor-over-ssh = You are connected by SSH. Your own screen reader will read the game.
doctor-voice-missing =
    { $platform ->
        [win32] Windows has no working voice. Add one in Settings, Time and language, Speech, or start NVDA.
        [darwin] The say command was not found. Add /usr/bin to PATH, or start VoiceOver with Command F5.
       *[other] No voice was found. On Debian or Ubuntu, run: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng
    }
doctor-voice-no-audio = { $backend } has no audio server to speak through. Start PipeWire or PulseAudio.
doctor-speech-stuck =
    { $platform ->
        [win32] { $backend } does not answer. Restart your screen reader, and check the output device in Settings, System, Sound.
        [darwin] { $backend } does not answer. Check the output device in System Settings, Sound.
       *[other] { $backend } does not answer. Check that PipeWire or PulseAudio runs, then run: pkill -9 speech-dispatch
    }
doctor-speech-broken =
    { $platform ->
        [win32] { $backend } failed with { $error }. Delete the folder %TEMP%\gen_py, then try again.
        [darwin] { $backend } failed with { $error }. Choose another voice in System Settings, Accessibility, Spoken Content.
       *[other] { $backend } failed with { $error }. To find the cause, run: spd-conf --diagnostics
    }

## NVDA. Give its settings the names that they have in NVDA.

doctor-nvda-asleep = NVDA is in sleep mode here, and drops every message. Press NVDA+Shift+S, or NVDA+Shift+Z on a laptop.
doctor-nvda-settings = If NVDA was silent, press NVDA+S until its speech mode is talk. For braille, keep "Show messages" and "Report live regions" on. For text mode, keep "Report dynamic content changes" on, with NVDA+5.

## Braille

doctor-braille-sent = Braille was sent through { $backend }. If none showed, turn on messages in its braille settings.
doctor-braille-broken = Braille through { $backend } failed with { $error }. Play with --output text, and read the terminal.
doctor-braille-by-terminal = No braille was sent: that takes NVDA or JAWS. Other screen readers braille the terminal.

## A voice for the language of this file

doctor-language-works = The voice speaks your language.
doctor-language-told = NVDA is told each message's language. Keep "Automatic language switching" on, with a synthesiser that has yours, such as eSpeak NG.
doctor-language-unknown = The voice's languages could not be checked. In a screen reader, choose a voice for yours, such as eSpeak NG.
doctor-language-missing =
    { $platform ->
        [win32] No Windows voice speaks your language. Install NVDA from nvaccess.org, and choose its eSpeak NG voice.
        [darwin] No voice speaks your language. Add one in System Settings, Accessibility, Spoken Content.
       *[other] No voice speaks your language. Install speech-dispatcher-espeak-ng, then run spd-conf and choose espeak-ng.
    }

## Sound

doctor-sound-left = A sound was played on the left.
doctor-sound-right = A sound was played on the right. If both came from the middle, turn off mono audio.
doctor-sound-missing =
    { $platform ->
        [win32] No sound device opened. Choose one in Settings, System, Sound, or play with --no-sound.
        [darwin] No sound device opened. Choose one in System Settings, Sound, or play with --no-sound.
       *[other] No sound device opened. Connect one and start PipeWire or PulseAudio, or play with --no-sound.
    }

## The report

flag-report = a file to write the findings in, to send with a question
doctor-report-written = The report is in { $path }. It holds no names, tokens or chat.
doctor-report-taken = No report was written, since { $path } holds something else. Choose another name.
doctor-report-fails = No report was written to { $path }: { $cause }.

## A window that the Start menu opened, once the game has stopped

window-stays = Enter closes this window.

## The marks in a command or a link, for a voice

mark-dash = dash
mark-colon = colon
mark-slash = slash
mark-dot = dot
