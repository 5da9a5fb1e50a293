"""Writes nonsense spoken by eSpeak NG, laid out as a corpus, so that the aligner meets dry sound and other voices.

The syllables are Manding's in shape, which keeps the aligner from expecting Mboshi's.
"""

import argparse
import ctypes
import ctypes.util
import itertools
import json
import random
import wave
from pathlib import Path
from typing import Any

LANGUAGES = ("sw", "id", "it", "es", "tr")
VOICES = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt3")
ONSETS = ("", *"bbdfgkkllmmnnprsstwyzh")
# From IPA to the sounds of script/inventory.ts.
SOUNDS = {"ɑ": "a", "ɪ": "i", "ʊ": "u", "j": "y", "ɡ": "g", "ŋ": "n", "ɾ": "r", "ɫ": "l", "h": "ħ"}  # noqa: RUF001
# eSpeak times a voiceless stop from its burst.
CLOSURE_SECONDS = 0.045

# From speak_lib.h.
SYNCHRONOUS, IPA_PHONEME_EVENTS, PHONEME_EVENT, UTF8 = 2, 3, 7, 1
RATE, PITCH = 1, 3


class Event(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in ("type", "message", "position", "length", "milliseconds", "sample")),
        ("user_data", ctypes.c_void_p),
        ("phoneme", ctypes.c_char * 8),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for synthetic.jsonl, its times and its sound")
    parser.add_argument("--utterances", type=int, default=700)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    random.seed(1949)
    espeak = ctypes.CDLL(ctypes.util.find_library("espeak-ng"))
    rate = espeak.espeak_Initialize(SYNCHRONOUS, 0, None, IPA_PHONEME_EVENTS)

    with (
        (arguments.out / "synthetic.jsonl").open("w") as rows,
        (arguments.out / "synthetic.times.jsonl").open("w") as times,
    ):
        for number in range(arguments.utterances):
            sound, phones = speak(espeak, nonsense())
            with wave.open(str(arguments.out / f"{number}.wav"), "wb") as file:
                file.setparams((1, 2, rate, 0, "NONE", ""))
                file.writeframes(sound)
            print(json.dumps({"audio_filepath": f"{number}.wav", "text": ""}), file=rows)
            print(json.dumps({"phones": phones}), file=times)


def nonsense() -> str:
    def syllable() -> str:
        return random.choice(ONSETS) + random.choice("aaeiou") + random.choices(("", "n"), (7, 1))[0]

    words = ("".join(syllable() for _ in range(random.randint(2, 3))) for _ in range(7))
    return "".join(word + random.choices((" ", ", ", ". ", "? "), (6, 1, 1, 1))[0] for word in words)


def speak(espeak: ctypes.CDLL, text: str) -> tuple[bytes, list[tuple[str, float, float]]]:
    sound = bytearray()
    starts: list[tuple[str, float]] = []

    def receive(samples: int, count: int, events: Any) -> int:
        sound.extend(ctypes.string_at(samples, 2 * count) if samples else b"")
        index = 0
        while (event := events[index]).type != 0:
            if event.type == PHONEME_EVENT:
                name = event.phoneme.decode(errors="ignore")
                closure = CLOSURE_SECONDS if name.startswith(("p", "t", "k")) else 0
                starts.append((SOUNDS.get(name[:1], name[:1]) or "sil", max(0, event.milliseconds / 1000 - closure)))
            index += 1
        return 0

    callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(Event))(receive)
    espeak.espeak_SetSynthCallback(callback)
    espeak.espeak_SetVoiceByName(f"{random.choice(LANGUAGES)}+{random.choice(VOICES)}".encode())
    espeak.espeak_SetParameter(RATE, random.randint(115, 190), 0)
    espeak.espeak_SetParameter(PITCH, random.randint(25, 80), 0)
    espeak.espeak_Synth(text.encode(), ctypes.c_size_t(len(text) + 1), 0, 0, 0, UTF8, None, None)
    return bytes(sound), [(name, start, end) for (name, start), (_, end) in itertools.pairwise(starts)]


if __name__ == "__main__":
    main()
