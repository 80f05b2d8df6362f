"""The page that saves a copy of the games to a phone, and brings one back."""

from aiohttp import web

from companion.language.phrases import tr
from ui.copying import MOST_BYTES, Copying, Word, too_large
from ui.web.link_pages import Exchange


async def answer(work: Copying, exchange: Exchange) -> web.StreamResponse:
    match exchange.asked:
        case "GET", None | "stage":
            pass
        case "GET", "copy":
            copy = await exchange.slowly(work.make)
            advice = tr("Come nearer the Wi-Fi, and save it again.")
            word = Word(tr("The copy did not all arrive"), (advice,), is_trouble=True)
            try:
                sent = await exchange.send_file(copy.name, copy.contents)
                word = copy.when_sent
            finally:
                work.tell(word)
            return sent
        case "POST", "file":
            name, contents = exchange.file_name, await exchange.body(MOST_BYTES, too_large())
            await exchange.slowly(lambda: work.bring_back(name, contents))
        case _:
            raise web.HTTPNotFound
    return exchange.page("copies", work.like, most_bytes=MOST_BYTES, too_large=too_large(), word=work.word)
