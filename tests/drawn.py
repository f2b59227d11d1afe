"""Pictures of puzzles, drawn as books and phones show them, and then photographed badly."""

import io
from importlib.resources import files

import cv2
import numpy as np
import reportlab
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FONTS = [
    *(str(files("wordwalk_data") / f"fonts/DejaVuSans{style}.ttf") for style in ("", "-Bold")),
    *(f"{reportlab.__path__[0]}/fonts/{name}" for name in ("_er_____.pfb", "cob_____.pfb")),
    f"{reportlab.__path__[0]}/fonts/_a______.pfb",
]


def worksheet(rows, words=(), font=FONTS[0], pitch=44, ruled=False, beside=False, dark=False):
    """A title, an instruction, the grid, and its list with bullets."""
    paper, ink = ("#15181c", "#e8e8e8") if dark else ("white", "#202020")
    width, height = len(rows[0]) * pitch, len(rows) * pitch
    size = (
        max(width, 15 * pitch) + (9 if beside else 3) * pitch,
        height + (5 + len(words)) * pitch,
    )
    pen = ImageDraw.Draw(page := Image.new("RGB", size, paper))

    def write(x, y, text, share, anchor="lm"):
        pen.text((x, y), text, ink, ImageFont.truetype(font, round(share * pitch)), anchor)

    left, top = 1.5 * pitch, 3.4 * pitch
    write(left, pitch, "Our Big Puzzle", 0.9)
    write(left, 2.2 * pitch, "Find the words in the grid and circle them.", 0.45)
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            x, y = left + c * pitch, top + r * pitch
            if ruled and tile:
                pen.rectangle((x, y, x + pitch, y + pitch), outline=ink)
            write(x + pitch / 2, y + pitch / 2, tile, 0.6, "mm")
    for n, word in enumerate(words):
        if beside:
            x, y = left + width + pitch, top + (n + 0.5) * 0.8 * pitch
        else:
            x, y = left + n % 3 * 5 * pitch, top + height + (1.3 + n // 3 * 0.8) * pitch
        pen.ellipse((x, y - 0.15 * pitch, x + 0.3 * pitch, y + 0.15 * pitch), outline=ink)
        write(x + 0.5 * pitch, y, word, 0.45)
    return page.crop((0, 0, size[0], max(y, top + height) + 1.5 * pitch))


def with_a_spaced_list(rows, words, font, gap, step, drop=1.0):
    """A grid, and a list `gap` cells to its right, whose letters are `step` cells apart."""
    pen = ImageDraw.Draw(
        page := Image.new("RGB", (44 * (len(rows) + 13), 44 * len(rows) + 130), "white")
    )
    face = ImageFont.truetype(font, 26)
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            pen.text((70 + 44 * c, 80 + 44 * r), tile, "black", face, "mm")
    for r, word in enumerate(words):
        for c, letter in enumerate(word):
            at = 70 + 44 * (len(rows[0]) - 1 + gap + step * c), 80 + 44 * (1 + drop * r)
            pen.text(at, letter, "black", face, "mm")
    return page


def tiles(rows, font=FONTS[1], pitch=170, face="#f4ead2", ink="#202020", back="#2c66b0"):
    """A phone game, with a score in each tile's corner."""
    size = len(rows[0]) * pitch + 80, len(rows) * pitch + 700
    pen = ImageDraw.Draw(screen := Image.new("RGB", size, back))
    pen.text((40, 100), "SCORE 1200      1:20", "white", ImageFont.truetype(font, 44))
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            x, y = 40 + c * pitch, 400 + r * pitch
            pen.rounded_rectangle((x + 8, y + 8, x + pitch - 8, y + pitch - 8), 18, face)
            big, small = (ImageFont.truetype(font, pitch // share) for share in (2, 7))
            pen.text((x + pitch / 2, y + pitch / 2), tile, ink, big, "mm")
            pen.text((x + 0.83 * pitch, y + 0.18 * pitch), str(1 + (r + c) % 4), ink, small, "mm")
    return screen


def dice(rows, random, font=FONTS[1], pitch=170, back="#b02020", turns=4, u=None):
    """A tray that was shaken, so that each die lies any way up and a little askew."""
    tray = Image.new("RGB", ((len(rows) + 1) * pitch,) * 2, back)
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            pen = ImageDraw.Draw(die := Image.new("RGBA", (pitch, pitch)))
            pen.rounded_rectangle((14, 14, pitch - 14, pitch - 14), 28, "white")
            big = ImageFont.truetype(font, 90)
            if tile == "Qu" and u:  # The size of its u.
                pen.text((0.62 * pitch, 0.69 * pitch), "Q", "#15206a", big, "rs")
                small = ImageFont.truetype(font, u)
                pen.text((0.62 * pitch, 0.69 * pitch), "u", "#15206a", small, "ls")
            else:
                pen.text((pitch / 2,) * 2, tile, "#15206a", big, "mm")
            turn = 90 * random.randrange(turns) + random.uniform(-4, 4)
            die = die.rotate(turn, Image.Resampling.BICUBIC)
            tray.paste(die, [int((n + 0.5) * pitch) + random.randint(-6, 6) for n in (c, r)], die)
    return tray


def game(sides, font=FONTS[1], used="", unused="white"):
    """Letter Boxed on a phone: letters that are used turn black, and lines join them."""
    pen = ImageDraw.Draw(screen := Image.new("RGB", (700, 1100), "#faa6a4"))
    pen.text((350, 120), "Try to solve in 5 words", "black", ImageFont.truetype(font, 26), "mm")
    pen.rectangle((150, 400, 550, 800), "white", "black", 4)
    dots = {}
    for side, letters in enumerate(sides):
        for n, letter in enumerate(letters):
            along = 400 * (n + 0.5) / len(letters)
            x, y = [(150 + along, 400), (550, 400 + along), (150 + along, 800), (150, 400 + along)][
                side
            ]
            dx, dy = [(0, -48), (48, 0), (0, 48), (-48, 0)][side]
            dots[letter] = x, y
            colour = "black" if letter in used else unused
            pen.text((x + dx, y + dy), letter.upper(), colour, ImageFont.truetype(font, 46), "mm")
    pen.line([dots[letter] for letter in used], "#faa6a4", 6)
    for x, y in dots.values():
        pen.ellipse((x - 13, y - 13, x + 13, y + 13), "white", "black", 4)
    return screen


def photographed(image, random, turn=0, slant=0.0, bend=0.0, blur=0.0, shade=0.0):
    page = np.asarray(image)
    height, width = page.shape[:2]
    y, x = np.mgrid[:height, :width].astype(np.float32)
    curved = y + bend * height * np.sin(np.pi * x / width) ** 2
    page = cv2.remap(page, x, curved, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    seen = corners + np.float32([(slant * width, 0), (-slant * width, 0), (0, 0), (0, 0)])
    view = cv2.getPerspectiveTransform(corners, seen)
    page = cv2.warpPerspective(page, view, (width, height), borderValue=(120, 85, 50))
    photo = Image.fromarray(page).rotate(turn, Image.Resampling.BICUBIC, True, fillcolor="#785532")
    light = np.asarray(photo.filter(ImageFilter.GaussianBlur(blur)), float)
    light *= np.linspace(1 - shade, 1 - shade / 4, photo.width)[:, None]
    noise = np.random.default_rng(random.randrange(1000)).normal(0, 8 * shade, light.shape)
    return Image.fromarray(np.clip(light + noise, 0, 255).astype(np.uint8))


def saved(image, format="PNG", **how):
    image.save(file := io.BytesIO(), format, **how)
    return file.getvalue()


def strands(rows, found=(), font=FONTS[0], pitch=130, dark=False):
    """A game under way: the cells of a word that is found are discs, joined by a band."""
    size = len(rows[0]) * pitch + 160, len(rows) * pitch + 620
    pen = ImageDraw.Draw(screen := Image.new("RGB", size, "#121212" if dark else "white"))
    pen.text((size[0] / 2, 150), "Today's theme", "black", ImageFont.truetype(font, 44), "mm")
    pen.text(
        (size[0] / 2, size[1] - 120),
        "1 of 7 theme words found.",
        "black",
        ImageFont.truetype(font, 40),
        "mm",
    )
    places = [(80 + (c - 0.5) * pitch, 320 + (r - 0.5) * pitch) for r, c in found]
    pen.line(places, "#aedfee", 30)
    for x, y in places:
        pen.ellipse((x - 52, y - 52, x + 52, y + 52), "#aedfee")
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            at = 80 + (c + 0.5) * pitch, 320 + (r + 0.5) * pitch
            ink = "white" if dark and (r + 1, c + 1) not in found else "black"
            pen.text(at, tile, ink, ImageFont.truetype(font, 60), "mm")
    return screen


def prose(lines, font=FONTS[0], size=30):
    pen = ImageDraw.Draw(page := Image.new("RGB", (1000, 80 + len(lines) * 2 * size), "white"))
    pen.multiline_text(
        (40, 40), "\n".join(lines), "black", ImageFont.truetype(font, size), spacing=size // 2
    )
    return page
