"""A recogniser built on PyPI's `wyoming`: `server.py URI TEXT`. It answers TEXT, and prints what it was sent."""

import asyncio
import hashlib
import json
import sys

from wyoming.asr import Transcribe, Transcript, TranscriptChunk, TranscriptStart
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.info import AsrProgram, Attribution, Describe, Info
from wyoming.server import AsyncEventHandler, AsyncServer


class Handler(AsyncEventHandler):
    async def handle_event(self, event: Event) -> bool:
        if Describe.is_type(event.type):
            program = AsrProgram("parrot", Attribution("cabind", ""), True, None, None, [])
            await self.write_event(Info(asr=[program]).event())
        elif Transcribe.is_type(event.type):
            self.language = Transcribe.from_event(event).language
        elif AudioStart.is_type(event.type):
            start = AudioStart.from_event(event)
            self.formats, self.audio = {(start.rate, start.width, start.channels)}, b""
        elif AudioChunk.is_type(event.type):
            chunk = AudioChunk.from_event(event)
            self.formats.add((chunk.rate, chunk.width, chunk.channels))
            self.audio += chunk.audio
        elif AudioStop.is_type(event.type):
            digest = hashlib.sha256(self.audio).hexdigest()
            print(json.dumps({"language": self.language, "formats": list(self.formats), "sha256": digest}), flush=True)
            for answer in (TranscriptStart(), TranscriptChunk(sys.argv[2][:2]), Transcript(sys.argv[2], language="en")):
                await self.write_event(answer.event())
            return False
        return True


async def main() -> None:
    await AsyncServer.from_uri(sys.argv[1]).start(Handler)
    print("{}", flush=True)
    await asyncio.Event().wait()


asyncio.run(main())
