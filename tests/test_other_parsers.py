"""`--parser FOLDER`, with a model that splits multi-word tokens as stanza's official ones do."""

import json
import shutil
from pathlib import Path

import torch
from stanza.models import lemmatizer, mwt_expander, tokenizer

from conftest import cli, records, verdicts, write
from sentilog.annotate.syntax.parser import BUNDLED, Parser
from sentilog.records import Review

TEXT = "The soup wasn't good."
ENDS = "001000010000003000012"  # 1 ends a word, 2 a sentence and 3 a multi-word token
CONLLU = (
    "1-2\twasn't" + "\t_" * 8 + "\n1\twas\t_\t_\t_\t_\t0\troot\t_\t_\n2\tn't\t_\t_\t_\t_\t1\tdep\t_\t_\n\n"
)


def folder_that_splits():
    folder = Path(shutil.copytree(BUNDLED, "other"))
    write("text", "\n\n".join([TEXT] * 8))
    write("labels", "\n\n".join([ENDS] * 8))
    write("mwt.json", "[]")
    write("mwt.conllu", CONLLU)
    write("unsplit.conllu", "1\twasn't\t_\t_\t_\t_\t0\troot\t_\tMWT=Yes\n\n")
    common = "--lang en --shorthand en_ewt --device cpu --save_name compact.pt --save_dir other/en"
    with torch.random.fork_rng():
        tokenizer.main(
            f"""{common}/tokenize --use_mwt --txt_file text --label_file labels --dev_txt_file text
            --dev_label_file labels --mwt_json_file mwt.json --conll_file out --hidden_dim 16 --emb_dim 8
            --steps 100 --eval_steps 100 --lr0 0.02 --dropout 0 --unit_dropout 0 --batch_size 4""".split()
        )
        mwt_expander.main(
            f"""{common}/mwt --dict_only --train_file mwt.conllu --eval_file unsplit.conllu
            --gold_file mwt.conllu --output_file out""".split()
        )
    resources = json.loads((folder / "resources.json").read_text())
    resources["en"]["mwt"] = {"compact": {}}
    resources["en"]["packages"]["default"]["mwt"] = "compact"
    write(folder / "resources.json", json.dumps(resources))
    return folder


def test_a_multi_word_token_gives_its_words():
    folder = folder_that_splits()
    (parse,) = Parser(str(folder)).parse([Review(TEXT)])
    assert [TEXT[word.start : word.end] for word in parse.words] == ["The", "soup", "was", "n't", "good", "."]
    (record,) = records(cli("classify", write("in.txt", TEXT), "--parser", folder).stdout)
    assert verdicts(record) == {"soup": "negative"}


def test_a_folder_that_holds_no_parser_is_named():
    Path("empty").mkdir()
    assert "empty: not a parser" in cli("explain", TEXT, "--parser", "empty", status=1).stderr


def test_a_model_with_a_network_for_lemmas_uses_it_for_unseen_words():
    folder = Path(shutil.copytree(BUNDLED, "other"))
    pairs = [(f"{a}{b}{c}z", f"{a}{b}{c}") for a in "bdfg" for b in "aeiou" for c in "klmn"]
    write("in.conllu", "".join(f"1\t{form}\t{lemma}\tNOUN\t_\t_\t0\troot\t_\t_\n\n" for form, lemma in pairs))
    with torch.random.fork_rng():
        lemmatizer.main(
            [
                "--shorthand",
                "en_ewt",
                "--device",
                "cpu",
                "--save_name",
                "compact.pt",
                "--save_dir",
                "other/en/lemma",
                "--train_file",
                "in.conllu",
                "--eval_file",
                "in.conllu",
                "--output_file",
                "out",
                "--hidden_dim",
                "32",
                "--emb_dim",
                "16",
                "--pos_dim",
                "16",
                "--num_epoch",
                "25",
                "--batch_size",
                "20",
                "--lr",
                "0.02",
                "--dropout",
                "0",
                "--emb_dropout",
                "0",
            ]
        )
    lemmas = [
        Parser(model).parse([Review("The kalz")])[0].words[1].lemma for model in ("bundled", str(folder))
    ]
    assert lemmas[0] == "kalz"
    assert not lemmas[1].endswith("z")


def test_a_kind_of_parser_that_cannot_be_run_is_refused(monkeypatch):
    monkeypatch.delattr("stanza.models.depparse.model.GraphParser.forward_scores")
    shutil.copytree(BUNDLED, "other")
    assert "can run only stanza's graph parser" in cli("explain", TEXT, "--parser", "other", status=1).stderr
