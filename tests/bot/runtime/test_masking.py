import pytest
from components import embeddings
from components.intents import Reader
from components.masking import Masker


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("My blood sugar is 7,8 mmol/L", "my FEATURE is NUMBER UNIT"),
        ("glucsoe ninety five", "FEATURE NUMBER"),
        ("why not no diabetis", "why not CLASS"),
        ("SkinThickness > 30", "FEATURE over NUMBER"),
        ("what’s the false positive rate", "what is the false positive rate"),
    ],
)
def test_names_and_numbers_are_masked_even_when_misspelt(monkeypatch, text, seen):
    monkeypatch.delenv("FOILTALK_LEXICON", raising=False)

    assert Reader(Masker.for_served_release(), vocabulary=[]).read(text) == seen


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("neck 43, snores nightly", "inform"),
        ("nightly", "inform"),
        ("Smoker: yes", "inform"),
        ("why severe apnoea instead of mild?", "ask_why"),
        ("what if my neck size were 38", "what_if"),
        ("does snoring matter?", "ask_about_feature"),
        ("what is the sleepiness score", "define"),
        ("average neck size of people with mild apnoea", "cohort"),
    ],
)
def test_one_model_serves_another_schema(parse_sleep, text, intent):
    assert parse_sleep(text)["intent"]["name"] == intent


@pytest.mark.parametrize("content", [None, "not json", "[]", '{"features": []}'])
def test_a_bad_lexicon_names_its_setting(monkeypatch, tmp_path, content):
    path = tmp_path / "lexicon.json"
    if content:
        path.write_text(content)
    monkeypatch.setenv("FOILTALK_LEXICON", str(path))

    with pytest.raises(ValueError, match="FOILTALK_LEXICON"):
        Masker.for_served_release()


@pytest.fixture
def no_network(monkeypatch):
    def refuse(*_):
        raise ConnectionError

    embeddings.shared_embedder()  # the one download
    monkeypatch.setattr(embeddings, "hf_hub_download", refuse)


def test_embeddings_are_found_again_without_the_network(no_network):
    assert embeddings.Embedder().embed("why").shape == (384,)


def test_embeddings_come_from_the_operators_folder(no_network, monkeypatch, tmp_path):
    (tmp_path / "tokenizer.json").touch()
    monkeypatch.setenv("FOILTALK_EMBEDDINGS", str(tmp_path))

    assert embeddings.find_file("tokenizer.json") == str(tmp_path / "tokenizer.json")
    with pytest.raises(embeddings.EmbeddingsUnavailableError, match=r"no file .*model_quantized"):
        embeddings.find_file(embeddings.WEIGHTS_FILE)


def test_a_failed_download_names_the_setting(no_network, monkeypatch):
    monkeypatch.delenv("FOILTALK_EMBEDDINGS", raising=False)
    monkeypatch.setattr(embeddings, "try_to_load_from_cache", lambda *_, **__: None)

    with pytest.raises(embeddings.EmbeddingsUnavailableError, match="FOILTALK_EMBEDDINGS"):
        embeddings.Embedder()
