"""The drawings of DanDaDan Clash. `python -m scripts.art.dandadan_clash` writes them as SVG."""
