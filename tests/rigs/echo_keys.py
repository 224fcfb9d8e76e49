"""Prints each key that the Keyboard posts, as ASCII in angle brackets."""

from queue import SimpleQueue

from pipspeak.terminal.keyboard import END, Keyboard, Paste

if __name__ == "__main__":
    keys = SimpleQueue()
    with Keyboard(keys.put) as keyboard:
        print("piped" if keyboard.piped else "typed", flush=True)
        while (key := keys.get()) != END:
            key = f"paste {key.text}" if isinstance(key, Paste) else key
            print(f"<{key.encode('unicode_escape').decode()}>", flush=True)
    print("ended")
