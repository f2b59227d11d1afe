"""Sheets and books, and the fonts, PDFs and PNGs in which they are printed."""
