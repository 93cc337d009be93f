"""The texts, paths and pictures that a page shows, without those of layers that are switched off."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

Handle = Any
"""PDFium's pointer. Its bytes tell it from others."""
Placed = tuple[Handle, pypdfium2.PdfMatrix]
"""With the matrix that takes its form's coordinates to the page's."""

_DEEPEST = 8


@dataclass
class Objects:
    texts: list[Handle] = field(default_factory=list)
    paths: list[Placed] = field(default_factory=list)
    pictures: list[Placed] = field(default_factory=list)
    texts_before: list[int] = field(default_factory=list)
    """For each picture, how many of the texts it is painted over."""

    def picture_rects(self, to_frame: pypdfium2.PdfMatrix) -> list[tuple[float, float, float, float]]:
        return [matrix_of(one).multiply(at).multiply(to_frame).on_rect(0, 0, 1, 1) for one, at in self.pictures]


def shown_objects(page: pypdfium2.PdfPage) -> Objects:
    """Hidden ones are made inactive, which keeps them out of the page's text too."""
    found = list(_walk(page.raw, pypdfium2.PdfMatrix(), (), 0))
    layers = defaultdict(list)
    for one, kind, _, layer in found:
        if layer and (kind == pdfium.FPDF_PAGEOBJ_PATH or (kind == pdfium.FPDF_PAGEOBJ_TEXT and _has_ink(one))):
            layers[layer].append(one)
    hidden = set()
    if layers:
        _activate([one for one, *_ in found], False)
        hidden = {layer for layer, own in layers.items() if not (_is_drawn(page, own[:3]) or _is_drawn(page, own))}
        found = [entry for entry in found if entry[-1] not in hidden]
        _activate([one for one, *_ in found], True)
    objects = Objects()
    for one, kind, matrix, _ in found:
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            objects.texts.append(one)
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            objects.paths.append((one, matrix))
        elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            objects.pictures.append((one, matrix))
            objects.texts_before.append(len(objects.texts))
    return objects


def _walk(
    holder: Handle, matrix: pypdfium2.PdfMatrix, outer: tuple[bytes, ...], depth: int
) -> Iterator[tuple[Handle, int, pypdfium2.PdfMatrix, tuple[bytes, ...]]]:
    """Each object with its kind, and the marks and forms around it by which it may be switched off."""
    count = (pdfium.FPDFFormObj_CountObjects if depth else pdfium.FPDFPage_CountObjects)(holder)
    get = pdfium.FPDFFormObj_GetObject if depth else pdfium.FPDFPage_GetObject
    for index in range(count):
        one = get(holder, index)
        kind, layer = pdfium.FPDFPageObj_GetType(one), outer
        for at in range(pdfium.FPDFPageObj_CountMarks(one)):
            if _is_layer(mark := pdfium.FPDFPageObj_GetMark(one, at)):
                layer += (bytes(mark),)
        if kind != pdfium.FPDF_PAGEOBJ_FORM:
            yield one, kind, matrix, layer
        elif depth < _DEEPEST:
            yield from _walk(one, matrix_of(one).multiply(matrix), (*layer, bytes(one)), depth + 1)


def matrix_of(one: Handle) -> pypdfium2.PdfMatrix:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(one, matrix)
    return pypdfium2.PdfMatrix.from_raw(matrix)


def _is_layer(mark: Handle) -> bool:
    name, length = (ctypes.c_ushort * 3)(), ctypes.c_ulong()
    pdfium.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
    return name[0] == ord("O") and name[1] == ord("C")


def _has_ink(text: Handle) -> bool:
    """A scan's hidden text has none, and is wanted all the same."""
    return bool(pdfium.FPDFTextObj_GetTextRenderMode(text) != pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)


def _activate(objects: Sequence[Handle], active: bool) -> None:
    for one in objects:
        pdfium.FPDFPageObj_SetIsActive(one, active)


def _is_drawn(page: pypdfium2.PdfPage, objects: Sequence[Handle]) -> bool:
    """PDFium does not tell whether a layer is on, but draws only those that are."""
    _activate(objects, True)
    with closing(page.render(300 / max(*page.get_size(), 1), fill_color=(0, 0, 0, 0), draw_annots=False)) as bitmap:
        is_drawn = bool(bitmap.to_numpy().any())
    _activate(objects, False)
    return is_drawn
